import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { readProjectFile } from '@baton/adapters'
import type { Project, ProjectWithFiles } from '@baton/spec'
import { packageRoot } from '../../platform/package-root.ts'

const EXAMPLES = join(packageRoot, 'examples')

let examples: Promise<ProjectWithFiles[]> | undefined

function readExamples(): Promise<ProjectWithFiles[]> {
  examples ??= readdir(EXAMPLES).then((files) =>
    Promise.all(files.filter((file) => file.endsWith('.yaml')).map((file) => readProjectFile(join(EXAMPLES, file)))),
  )
  return examples
}

/** The one that the README asks a newcomer to try. */
const FIRST = 'support-desk'

const rankOf = ({ name, agents = {} }: Project) => (name === FIRST ? 0 : Object.keys(agents).length)

/** The example projects. After the first, those with fewer agents come sooner. */
export async function readTemplates() {
  return (await readExamples())
    .map(({ project }) => project)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((document) => ({ name: document.name, description: document.description, document }))
}

/** The files that they pin, by hash. */
export const templateFiles = async (): Promise<Map<string, Blob>> =>
  new Map((await readExamples()).flatMap(({ files }) => [...files]))

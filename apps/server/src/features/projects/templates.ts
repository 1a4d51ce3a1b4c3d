import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseProject } from '@baton/spec'
import { packageRoot } from '../../package-root.ts'

const EXAMPLES = join(packageRoot, 'examples')

/** The example projects, the one with the fewest agents first. */
export async function readTemplates() {
  const files = (await readdir(EXAMPLES)).filter((file) => file.endsWith('.yaml'))
  const texts = await Promise.all(files.map((file) => readFile(join(EXAMPLES, file), 'utf8')))
  return texts
    .map((text) => parseProject(text).project)
    .sort((a, b) => Object.keys(a.agents ?? {}).length - Object.keys(b.agents ?? {}).length)
    .map((document) => ({ name: document.name, description: document.description, document }))
}

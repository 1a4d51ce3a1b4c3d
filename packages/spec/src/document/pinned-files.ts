import type { Path } from '../problem.ts'
import type { Project } from './project.ts'

/** A file that a document names by its hash. */
export interface PinnedFile {
  name: string
  sha256: string
  /** Where the document has it. */
  path: Path
  /** Where it lies beside the document: its knowledge base's name, or `tests.<name>/<turn>`, which no base can have. */
  folder: string
}

const filesAt = (path: Path, folder: string, files: Record<string, { sha256: string }> = {}): PinnedFile[] =>
  Object.entries(files).map(([name, { sha256 }]) => ({ name, sha256, path: [...path, name], folder }))

export const attachmentsOfTests = ({ tests = {} }: Pick<Project, 'tests'>): PinnedFile[] =>
  Object.entries(tests).flatMap(([name, { turns = [] }]) =>
    turns.flatMap(({ attachments }, index) =>
      filesAt(['tests', name, 'turns', index, 'attachments'], `tests.${name}/${index + 1}`, attachments),
    ),
  )

export const pinnedFiles = (project: Project): PinnedFile[] => [
  ...Object.entries(project.knowledge ?? {}).flatMap(([name, { files }]) =>
    filesAt(['knowledge', name, 'files'], name, files),
  ),
  ...attachmentsOfTests(project),
]

import { mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { openProjectFile } from '@baton/adapters'
import {
  BatonError,
  decodeProjectFile,
  exportProject,
  filePath,
  type ProjectWithFiles,
  parseProject,
  pinnedFiles,
  zipProject,
} from '@baton/spec'
import { editYaml, type FieldEdit, withEdits } from '@baton/spec/building'

const isJson = (path: string) => /\.json$/i.test(path)

export async function writeOut(
  path: string,
  content: string | Blob,
  options?: { flag?: string; mode?: number },
): Promise<void> {
  const bytes = typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer())
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, bytes, options))
    .catch((error) => {
      throw new BatonError('unwritable-file', `Cannot write ${path}: ${error.message}.`)
    })
}

/** Reads a project file as it is now, and returns what writes it to `out` with edits, in the form that `out` names. */
export async function editedCopy(file: string, { project, files }: ProjectWithFiles, out: string) {
  const { document, documentPath } = await openProjectFile(file)
  const source = decodeProjectFile(document)
  return async (edits: FieldEdit[]): Promise<void> => {
    const text =
      isJson(documentPath) || isJson(out)
        ? exportProject(withEdits(parseProject(source).project, edits), isJson(out) ? 'json' : 'yaml')
        : editYaml(source, edits)
    if (/\.zip$/i.test(out)) {
      const path = basename(out).replace(/zip$/i, 'yaml')
      return writeOut(
        out,
        await zipProject(project, { path, text }, async ({ sha256 }) => files.get(sha256) ?? new Blob([])),
      )
    }
    for (const pinned of pinnedFiles(project)) {
      const bytes = files.get(pinned.sha256)
      if (bytes && filePath(out, pinned) !== filePath(file, pinned)) await writeOut(filePath(out, pinned), bytes)
    }
    await writeOut(out, text)
  }
}

import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { type PinnedFile, pinnedFiles } from '../../document/pinned-files.ts'
import type { Project } from '../../document/project.ts'
import { copyJson } from '../../json/json.ts'
import { valueAt } from '../../own.ts'
import { type Problem, warningAt } from '../../problem.ts'

/** A zip, or a folder on disk. */
export interface ProjectFolder {
  documentPath: string
  document: Uint8Array
  open(path: string): Promise<Blob | undefined>
}

export interface ProjectWithFiles {
  project: Project
  problems: Problem[]
  /** By hash. */
  files: Map<string, Blob>
}

/** The files of `shop.yaml` lie in `shop/<folder>/`, on disk as in a zip. */
export const filePath = (documentPath: string, { folder, name }: PinnedFile): string =>
  `${documentPath.replace(/\.\w+$/, '')}/${folder}/${name}`

/** Not `crypto.subtle`, which a page that is served without TLS lacks. */
export const hashFile = async (file: Blob): Promise<string> =>
  bytesToHex(sha256(new Uint8Array(await file.arrayBuffer())))

/** Finds the files that a project pins. One that has been edited since is pinned as it is now. */
export async function withFiles(
  parsed: Omit<ProjectWithFiles, 'files'>,
  { documentPath, open }: ProjectFolder,
): Promise<ProjectWithFiles> {
  const project = copyJson(parsed.project)
  const problems = [...parsed.problems]
  const files = new Map<string, Blob>()
  for (const pinned of pinnedFiles(project)) {
    const path = filePath(documentPath, pinned)
    const warn = (code: string, message: string) => problems.push(warningAt(pinned.path, code, message))
    const file = await open(path)
    if (!file) {
      warn('missing-file', `There is no ${path}. Put the file there, or export the project again, as a zip.`)
      continue
    }
    const sha256 = await hashFile(file)
    files.set(sha256, file)
    if (sha256 === pinned.sha256) continue
    warn('changed-file', `${path} has changed, and is used as it is now. Its hash is ${sha256}.`)
    Object.assign(valueAt(project, pinned.path) as object, { sha256 })
  }
  return { project, problems, files }
}

import { createReadStream, existsSync, openAsBlob, statSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import {
  assertFileSize,
  BatonError,
  decodeProjectFile,
  LIMITS,
  type ProjectFolder,
  type ProjectWithFiles,
  parseProject,
  unzipProject,
  withFiles,
} from '@baton/spec'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
}

/** One byte past the limit is enough to refuse a file. */
export const readUpTo = (file: string, limit: number): Promise<Buffer> =>
  buffer(createReadStream(file, { end: limit })).catch((error) => {
    throw new BatonError('unreadable-file', `Cannot read ${file}: ${CAUSES[error.code] ?? error.message}.`)
  })

async function openBeside(file: string): Promise<Blob | undefined> {
  if (!existsSync(file)) return undefined
  assertFileSize(file, statSync(file).size)
  return new Blob([new Uint8Array(await readUpTo(file, LIMITS.knowledgeFileBytes))])
}

/** Opens a zip, or a document with the files that lie beside it. */
export async function openProjectFile(file: string): Promise<ProjectFolder> {
  const document = await readUpTo(file, LIMITS.documentBytes)
  return /\.zip$/i.test(file)
    ? unzipProject(await openAsBlob(file))
    : { documentPath: file, document, open: openBeside }
}

export async function readProjectFile(file: string): Promise<ProjectWithFiles> {
  const folder = await openProjectFile(file)
  return withFiles(parseProject(decodeProjectFile(folder.document)), folder)
}

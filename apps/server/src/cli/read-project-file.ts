import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { BatonError, decodeProjectFile, LIMITS, parseProject } from '@baton/spec'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
}

export async function readProjectText(file: string): Promise<string> {
  // One byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.documentBytes })).catch((error) => {
    throw new BatonError('unreadable-file', `Cannot read ${file}: ${CAUSES[error.code] ?? error.message}.`)
  })
  return decodeProjectFile(bytes)
}

export const readProjectFile = async (file: string) => parseProject(await readProjectText(file))

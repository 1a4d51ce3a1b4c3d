import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { FileBytes } from '@baton/engine'
import { assertRunFileSize, BatonError, LIMITS, type RunFile, withDistinctNames } from '@baton/spec'
import { identifyFile } from './identify-file.ts'

/** A path, or a file that is in memory. */
export type LocalFile = string | { name: string; content: Blob }

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Attach its files one by one.',
  EACCES: 'You may not read it.',
}

/** It stops one byte past the limit, since a pipe does not tell its size. */
const readPath = (path: string) =>
  buffer(createReadStream(path, { end: LIMITS.runFileBytes })).catch(
    ({ code = '', message }: NodeJS.ErrnoException) => {
      throw new BatonError('unreadable-file', `${path} cannot be attached. ${REASONS[code] ?? message}`)
    },
  )

async function readLocal(file: LocalFile): Promise<{ name: string; mediaType?: string; bytes: Uint8Array }> {
  if (typeof file === 'string') return { name: file, bytes: await readPath(file) }
  const { name, content } = file
  assertRunFileSize(name, content.size)
  return { name, mediaType: content.type, bytes: new Uint8Array(await content.arrayBuffer()) }
}

/** Checks the files of a message and gives them to a conversation that has no server. */
export async function attachFiles(files: LocalFile[], store: FileBytes): Promise<RunFile[]> {
  const attached: RunFile[] = []
  for (const file of files) {
    const { bytes, ...given } = await readLocal(file)
    assertRunFileSize(given.name, bytes.length)
    if (bytes.length === 0) throw new BatonError('unreadable-file', `${given.name} cannot be attached. It is empty.`)
    attached.push({ ...(await identifyFile(given, bytes)), size: bytes.length, sha256: await store.put(bytes) })
  }
  return withDistinctNames(attached, () => undefined)
}

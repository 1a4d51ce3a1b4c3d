import { createHash } from 'node:crypto'
import type { FileReader } from '@baton/engine'
import type { RunFile } from '@baton/spec'

const stored = new Map<string, Buffer>()

/** A file that `storedFiles` can read. */
export function storedFile(
  name: string,
  content: Uint8Array | string,
  mediaType = 'application/octet-stream',
): RunFile {
  const bytes = Buffer.from(content)
  const sha256 = createHash('sha256').update(bytes).digest('hex')
  stored.set(sha256, bytes)
  return { name, mediaType, size: bytes.length, sha256 }
}

/** The bytes of a .txt or a .pdf stand for its text. */
export const storedFiles: FileReader = {
  bytes: async ({ sha256 }) => stored.get(sha256) as Buffer,
  text: async ({ name, sha256 }) =>
    /\.(txt|pdf)$/.test(name) ? { text: String(stored.get(sha256)), note: 'A note.' } : { fault: 'It has no text.' },
}

import { fileURLToPath } from 'node:url'
import { type LocalFile, offerFile } from '@baton/adapters'
import type { CallFiles, FileBytes } from '@baton/engine'
import { BatonError, type RunFile } from '@baton/spec'
import { asJson } from './as-json.ts'
import type { Attachment, FileData, ToolFiles } from './types.ts'

function readAttachment(given: Attachment): LocalFile {
  if (typeof given === 'string') return given
  if (given instanceof URL && given.protocol === 'file:') return fileURLToPath(given)
  if (given instanceof Blob) return { name: 'name' in given ? String(given.name) : 'file', content: given }
  if (given instanceof Uint8Array) return readAttachment({ name: 'file', bytes: given })
  const { name, mediaType, bytes } = { ...given } as Partial<FileData>
  if (typeof name === 'string' && bytes instanceof Uint8Array) {
    return { name, content: new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mediaType }) }
  }
  const message = 'An attachment must be a path, a file: URL, a File, a Blob, a Uint8Array, or { name, bytes }.'
  throw new BatonError('invalid-attachment', message)
}

export function readAttachments(given: readonly Attachment[] = []): LocalFile[] {
  if (Array.isArray(given)) return given.map(readAttachment)
  throw new BatonError('invalid-attachment', "The attachments must be a list. Write ['photo.jpg'].")
}

/** A copy, since the conversation goes on with the original. */
const dataOf = ({ name, mediaType, size }: RunFile, bytes: Uint8Array): FileData => ({
  name,
  mediaType,
  size,
  bytes: new Uint8Array(bytes),
})

export const withBytes = (files: RunFile[], store: FileBytes): Promise<FileData[]> =>
  Promise.all(files.map(async (file) => dataOf(file, await store.get(file.sha256))))

export const toolFiles = (files: CallFiles): ToolFiles => ({
  async get(name) {
    const file = files.named(name)
    return dataOf(file, await files.bytes(file))
  },
  async text(name) {
    const read = await files.text(files.named(name))
    if ('fault' in read) throw new BatonError('unreadable-file', read.fault)
    return read.note ? `${read.text}\n\n[${read.note}]` : read.text
  },
  async create(given, content) {
    const copy = content instanceof Uint8Array ? new Uint8Array(content) : asJson(content, "A file's content")
    const { name, mediaType, size } = await offerFile(files, given, copy)
    return { name, mediaType, size }
  },
})

import type { FileReader } from '@baton/engine'
import type { RunFile } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { type FittedImage, fitImage } from './fit-image.ts'

/** By their first bytes, since a sender's word for a file's type is often wrong. No other kind reaches the decoder. */
const SIGNATURES = {
  image: /^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(avi[fs]|mif1.{4,24}avif))/s,
  heic: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s,
  pdf: /^\s*%PDF-/,
}

const HEIC = "It is in Apple's HEIC format, which Baton cannot open. The same photo as a JPEG would work."

export type OpenedMedia = ({ kind: 'image' } & (FittedImage | { fault: string })) | { kind: 'pdf' | 'other' }

async function open(bytes: Uint8Array, maxEdge: number): Promise<OpenedMedia> {
  const head = Buffer.from(bytes.subarray(0, 64)).toString('latin1')
  if (SIGNATURES.image.test(head)) return { kind: 'image', ...(await fitImage(bytes, maxEdge)) }
  if (SIGNATURES.heic.test(head)) return { kind: 'image', fault: HEIC }
  return { kind: SIGNATURES.pdf.test(head) ? 'pdf' : 'other' }
}

const opened = new LRUCache<string, OpenedMedia, () => Promise<OpenedMedia>>({
  maxSize: 64 * 1024 * 1024,
  sizeCalculation: (media) => ('base64' in media ? media.base64.length : 0) + 200,
  // A file that is crowded out while it is being opened is still wanted.
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => context(),
})

/** What a file is, and an image as a model takes it. Each call of an agent needs this again, so the latest are kept. */
export const openMedia = (file: RunFile, reader: FileReader, maxEdge: number): Promise<OpenedMedia> =>
  opened.forceFetch(`${file.sha256} ${maxEdge}`, { context: async () => open(await reader.bytes(file), maxEdge) })

import type { FileFormat } from '@baton/spec'

const SAMPLE_BYTES = 4_096

const bufferOf = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
const startOf = (bytes: Uint8Array) => bufferOf(bytes).toString('latin1', 0, SAMPLE_BYTES)

export const isZip = (bytes: Uint8Array): boolean => startOf(bytes).startsWith('PK\x03\x04')

/** Some programs write a few bytes before the mark. A text may well mention it. */
export const isPdf = (bytes: Uint8Array, format: FileFormat): boolean =>
  format === 'pdf' ? startOf(bytes).includes('%PDF-') : startOf(bytes).startsWith('%PDF-')

/** By the name of a stream in the container that Office used until 2007, and still uses for locked files. */
const OLD_OFFICE = {
  EncryptedPackage: 'It is locked with a password. Save a copy without one.',
  __substg1: 'It is an Outlook message (.msg). Save it as .eml or PDF.',
  WordDocument: 'It is in the old Word format (.doc). Save it as .docx.',
  'PowerPoint Document': 'It is in the old PowerPoint format (.ppt). Save it as .pptx.',
  Workbook: 'It is in the old Excel format (.xls). Save it as .xlsx or CSV.',
}

const IMAGE = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:hei|avi|mif))/s

/** Why no text can be read from these bytes, if a glance tells. */
export function refusalOf(bytes: Uint8Array, format: FileFormat): string | undefined {
  const start = startOf(bytes)
  if (isZip(bytes) || isPdf(bytes, format)) return undefined
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    const found = Object.entries(OLD_OFFICE).find(([stream]) => bufferOf(bytes).includes(stream, 0, 'utf16le'))
    return found?.[1] ?? 'It is in an old Office format. Save it as .docx, .xlsx or .pptx.'
  }
  if (IMAGE.test(start)) return 'It is an image, and Baton reads no text from images.'
  if (start.startsWith('{\\rtf')) return 'It is in Rich Text Format (.rtf). Save it as .docx.'
  if (start.startsWith('\xff\xfe\0\0') || start.startsWith('\0\0\xfe\xff'))
    return 'Its encoding is UTF-32. Save it with the encoding UTF-8.'
  if (/^(?:\xff\xfe|\xfe\xff)/.test(start)) return undefined
  if (/^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/.test(start))
    return 'It seems to be UTF-16 without a byte-order mark. Save it with the encoding UTF-8.'
  // Text has tabs, line ends, form feeds and a terminal's escapes, and now and then a stray byte.
  const controls = bytes.subarray(0, SAMPLE_BYTES).filter((byte) => byte < 8 || (byte > 13 && byte < 26)).length
  if (controls > 2 + start.length / 100) return 'It is not text, nor a PDF, Word, Excel or PowerPoint file.'
  return undefined
}

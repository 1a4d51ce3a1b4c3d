import { isUtf8 } from 'node:buffer'
import { decodeBuffer } from 'encoding-sniffer'
import { Unreadable } from './document.ts'

/** The text of a file that is UTF-8 or names its encoding, with `\n` at the ends of lines. Any other is refused, not guessed at. */
export function decode(bytes: Buffer): string {
  const isPlain = isUtf8(bytes)
  // A page that was saved again as UTF-8 still names its old encoding.
  const options = { userEncoding: isPlain ? 'utf-8' : undefined, defaultEncoding: 'utf-8' }
  const text = decodeBuffer(bytes, options)
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replaceAll('\0', '')
  const fault = isPlain ? -1 : text.indexOf('\ufffd')
  if (fault < 0) return text
  const line = text.slice(0, fault).split('\n').length
  throw new Unreadable(
    `Line ${line} is not UTF-8 text. Save the file with the encoding UTF-8; in Excel, as "CSV UTF-8" or .xlsx.`,
  )
}

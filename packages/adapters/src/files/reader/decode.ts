import { isUtf8 } from 'node:buffer'
import { Unreadable } from './document.ts'
import { wideEncoding } from './sniff.ts'

const WESTERN = 'windows-1252'
const SAMPLE_BYTES = 100_000

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  // Unless it streams, Node reads Windows-1252 as Latin-1, which has no euro sign.
  return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(/\r\r\n|\r\n?/g, '\n').replaceAll('\0', '')
}

/** What an HTML page or an XML file says of itself. */
async function declaredEncoding(bytes: Buffer): Promise<string | undefined> {
  const { getEncoding } = await import('encoding-sniffer/sniffer')
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: SAMPLE_BYTES })
  return /^(?:utf-8|replacement|x-user-defined)$/i.test(encoding) ? undefined : encoding
}

/** Signs that a text is not Western: whole words of accented letters, or a symbol within a word. */
const GARBLED = /[À-ÿ]{4}|\p{L}[£¥³¹¼¾¿¯\x80-\x9f]\p{L}|[\x80-\x9f]/u

async function guessEncoding(bytes: Buffer): Promise<string> {
  const { analyse } = await import('chardet')
  // Only the words that are not ASCII tell encodings apart, and a table may have few.
  const words = bytes.toString('latin1').match(/[^\s,;"]*[\x80-\xff][^\s,;"]*|[^\s,;"]+/g) ?? []
  const telling = words.filter((word) => /[\x80-\xff]/.test(word)).join(' ')
  const sample = Buffer.from(` ${telling.slice(0, SAMPLE_BYTES)} `, 'latin1')
  const guesses = analyse(sample).filter(({ name }) => !/^(?:UTF|ASCII|ISO-2022)/.test(name))
  const isWestern = ({ name }: { name: string }) => /^(?:ISO-8859-1|windows-1252)$/.test(name)
  if (!GARBLED.test(decodeAs(WESTERN, sample))) {
    const [best] = guesses
    const lead = (best?.confidence ?? 0) - (guesses.find(isWestern)?.confidence ?? 0)
    if (lead < 15 || sample.length < 60) return WESTERN
  }
  const best = guesses.find((guess) => !isWestern(guess) && !decodeAs(guess.name, sample).includes('\ufffd'))
  if (!best?.confidence) throw new Unreadable('Its encoding cannot be told. Save it with the encoding UTF-8.')
  // Programs that save in these write the Windows kind.
  return best.name === 'ISO-8859-2' ? 'windows-1250' : best.name
}

/** The text of a file, with `\n` at the ends of lines. */
export async function decode(bytes: Buffer): Promise<{ text: string; notes: string[] }> {
  const certain = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : await declaredEncoding(bytes))
  if (certain) return { text: decodeAs(certain, bytes), notes: [] }
  const asUtf8 = decodeAs('utf-8', bytes)
  const start = asUtf8.slice(0, SAMPLE_BYTES)
  if (start.replace(/[\p{ASCII}\ufffd]/gu, '').length > start.replace(/[^\ufffd]/g, '').length) {
    const line = asUtf8.slice(0, asUtf8.indexOf('\ufffd')).split('\n').length
    throw new Unreadable(`It is UTF-8 text, but line ${line} is not. Mend that line, and save it as UTF-8.`)
  }
  const encoding = await guessEncoding(bytes)
  const note = `It does not name its encoding, and was read as ${encoding}. If letters are wrong, save it as UTF-8.`
  return { text: decodeAs(encoding, bytes), notes: [note] }
}

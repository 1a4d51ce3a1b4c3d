import { isUtf8 } from 'node:buffer'
import { analyse } from 'chardet'
import { Unreadable } from './document.ts'
import { wideEncoding } from './sniff.ts'

const WESTERN = 'windows-1252'
const SAMPLE_BYTES = 100_000

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  // Unless it streams, Node reads Windows-1252 as Latin-1, which has no euro sign.
  return (decoder.decode(bytes, { stream: true }) + decoder.decode())
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replaceAll('\0', '')
}

/** What an HTML page or an XML file says of itself. */
async function declaredEncoding(bytes: Buffer): Promise<string | undefined> {
  const { getEncoding } = await import('encoding-sniffer/sniffer')
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: SAMPLE_BYTES })
  return /^(?:utf-8|replacement|x-user-defined)$/i.test(encoding) ? undefined : encoding
}

/** The accented letters of each Western language. Read in the wrong encoding, a word mixes them, or has symbols within. */
const ALPHABETS = ['äöüßé', 'àâæçéèêëîïôœùûüÿ', 'áéíñóúüïàèòç', 'áâãàçéêíóôõú', 'àèéìòù', 'åäöæøé', 'áæðéíóöúýþ']
const WESTERN_WORD = new RegExp(`^(?:${ALPHABETS.map((letters) => `[a-zµºª${letters}]+`).join('|')})$`, 'i')
/** Portuguese has õ only before e. Elsewhere it is Hungarian's ő. */
const GARBLED = /[\x80-\x9f]|\p{L}[^\p{L}\p{ASCII}\s’‘´–—…·°®™\xad]+\p{L}|\p{Ll}[^\P{Lu}A-Z]|[À-ÿ]{4}|õ(?!e)/u

const isWestern = (word: string) =>
  !GARBLED.test(word) && (word.match(/\p{L}+/gu) ?? []).every((letters) => WESTERN_WORD.test(letters))

/** A detector is often wrong about a table with a few accents, so it is asked only if the text is not plainly Western. */
function guessEncoding(bytes: Buffer): string {
  const words = bytes.toString('latin1').split(/[\t\n\r ,;"]+/)
  const sample = Buffer.from(
    words
      .filter((word) => /[\x80-\xff]/.test(word))
      .join(' ')
      .slice(0, SAMPLE_BYTES),
    'latin1',
  )
  const western = decodeAs(WESTERN, sample).split(' ')
  if (western.filter(isWestern).length >= western.length * 0.9) return WESTERN
  const [best, second] = analyse(sample).filter(({ name }) => !/^(?:UTF|ASCII|ISO-2022)/.test(name))
  // Programs that save in this one write the Windows kind.
  const name = best?.name === 'ISO-8859-2' ? 'windows-1250' : (best?.name ?? '')
  // Latin alphabets are told apart only by many words.
  const isLatin = /125[04]|8859-9/.test(name)
  const isClear = !/1252|8859-1$|^$/.test(name) && best?.confidence !== second?.confidence
  if (isClear && !(isLatin && western.length < 50) && !/[\x80-\x9f\ufffd]/.test(decodeAs(name, sample))) return name
  throw new Unreadable('Its encoding cannot be told for sure. Save it with the encoding UTF-8.')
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
  const encoding = guessEncoding(bytes)
  const note = `It does not name its encoding, and was read as ${encoding}. If letters are wrong, save it as UTF-8.`
  return { text: decodeAs(encoding, bytes), notes: [note] }
}

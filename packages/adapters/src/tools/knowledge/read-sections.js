/**
 * @typedef {{ location?: string, text: string, share: number, barePage?: number }} Section `share` is its part of the
 * file, up to 1. `barePage` is the number of a page that has no text, such as a scan.
 * @typedef {{ depth?: number, text: string }} Block A heading has a depth.
 */

/** Marks the headings in the text of a page. Unicode keeps it for a program's own use. */
const MARK = '\uFDD0'

/** @param {Buffer} bytes */
function decode(bytes) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
  } catch {
    throw new Error('It is not UTF-8 text. Save it with the encoding UTF-8, and upload it again.')
  }
}

/** @param {string} kind */
const refuseAs = (kind) => (/** @type {Error} */ error) => {
  throw new Error(
    error.name === 'PasswordException'
      ? 'It is locked with a password. Save a copy without one, and upload that.'
      : `It is damaged, locked or not a ${kind} file. Save it again as one, and upload that.`,
  )
}

/**
 * Groups blocks under their headings. A heading with nothing under it counts as text.
 * @param {Block[]} blocks
 * @returns {Section[]}
 */
function byHeading(blocks) {
  /** @type {string[]} */
  const headings = []
  let section = { location: '', text: '' }
  const sections = [section]
  for (const { depth, text } of [...blocks, { depth: 1, text: '' }]) {
    if (!depth) {
      section.text += text
      continue
    }
    if (depth <= headings.length && !section.text.trim()) section.text = headings.at(-1) ?? ''
    headings.length = depth - 1
    headings.push(text.replace(/\s+/g, ' ').trim())
    section = { location: headings.filter(Boolean).join(' › '), text: '' }
    sections.push(section)
  }
  const length = sections.reduce((sum, { text }) => sum + text.length, 1)
  return sections.map((each) => ({ ...each, share: each.text.length / length }))
}

/** @param {string} html */
async function htmlSections(html) {
  const { convert } = await import('html-to-text')
  const text = convert(html.replaceAll(MARK, ''), {
    wordwrap: false,
    limits: { maxDepth: 200, maxInputLength: html.length },
    selectors: [
      ...['img', 'nav', 'noscript', 'svg', 'template', 'title'].map((selector) => ({ selector, format: 'skip' })),
      ...[1, 2, 3, 4, 5, 6].map((depth) => ({
        selector: `h${depth}`,
        format: 'inlineSurround',
        options: { prefix: MARK + depth, suffix: MARK },
      })),
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      { selector: 'td', format: 'inlineSurround', options: { suffix: ' | ' } },
      { selector: 'th', format: 'inlineSurround', options: { suffix: ' | ' } },
    ],
  })
  const parts = text.split(MARK)
  return byHeading(parts.map((part, at) => (at % 2 ? { depth: Number(part[0]), text: part.slice(1) } : { text: part })))
}

/**
 * The text of a file, by page or by heading. What it throws is a message for the file's owner.
 * @param {import('@baton/spec').FileFormat} format
 * @param {Buffer} bytes
 * @returns {AsyncGenerator<Section>}
 */
export async function* readSections(format, bytes) {
  if (bytes.length === 0) return
  if (format === 'text') yield { text: decode(bytes), share: 1 }
  if (format === 'html') yield* await htmlSections(decode(bytes))
  if (format === 'markdown') {
    const { Lexer } = await import('marked')
    // Front matter would be read as a heading.
    const tokens = new Lexer().blockTokens(decode(bytes).replace(/^---\n(\w+:.*?\n)---\n/s, '$1\n'), [])
    yield* byHeading(
      tokens.map((token) =>
        token.type === 'heading' ? { depth: token.depth, text: token.text } : { text: token.raw },
      ),
    )
  }
  if (format === 'docx') {
    const { default: mammoth } = await import('mammoth')
    const convertImage = mammoth.images.imgElement(async () => ({ src: '' }))
    const { value } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage }).catch(refuseAs('Word'))
    yield* await htmlSections(value)
  }
  if (format === 'pdf') {
    const { getDocumentProxy } = await import('unpdf')
    const pdf = await getDocumentProxy(new Uint8Array(bytes)).catch(refuseAs('PDF'))
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number).catch(refuseAs('PDF'))
      const { items } = await page.getTextContent().catch(refuseAs('PDF'))
      const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')
      page.cleanup()
      yield { location: `Page ${number}`, text, share: 1 / pdf.numPages, barePage: text.trim() ? undefined : number }
    }
  }
}

import { byteLength, own, parseJson, valueAsText, writeJson } from '@baton/spec'
import { tableOf, tableOfList, unwritable } from './table-of.ts'

/** The writers hold up the process while they work, Word's the longest. */
const MAX_CONTENT_BYTES = 2 * 1024 * 1024

/** A list of texts becomes paragraphs, and any other list a table. */
function markdownOf(content: unknown): string {
  if (!Array.isArray(content)) return valueAsText(content)
  if (content.every((item) => typeof item === 'string')) return content.join('\n\n')
  const escaped = (cell: unknown) =>
    String(cell)
      .replace(/[\\|*_`<[&~]/g, '\\$&')
      .replace(/\r?\n/g, '<br>')
  const rows = tableOfList(content).map((row) => row.map(escaped))
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0)
  const [headings = [], ...body] = rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''))
  return [headings, headings.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |\n`).join('')
}

function jsonOf(content: unknown): string {
  if (typeof content !== 'string') return writeJson(content, 2)
  if (parseJson(content) === undefined) throw unwritable('Its content is not valid JSON.')
  return content
}

const WRITERS: Record<string, (content: unknown) => Buffer | Promise<Buffer>> = {
  docx: async (content) => (await import('./write-docx.ts')).writeDocx(markdownOf(content)),
  xlsx: async (content) => (await import('./write-spreadsheet.ts')).writeXlsx(tableOf(content)),
  csv: async (content) => (await import('./write-spreadsheet.ts')).writeCsv(tableOf(content)),
  md: (content) => Buffer.from(markdownOf(content)),
  txt: (content) => Buffer.from(markdownOf(content)),
  json: (content) => Buffer.from(jsonOf(content)),
}

const writerOf = (name: string) => own(WRITERS, /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '')

export const canWrite = (name: string): boolean => writerOf(name) !== undefined

/** The bytes of a file in the format that its name ends with. The errors are for the model that gave the content. */
export async function writeFile(name: string, content: unknown): Promise<Buffer> {
  const write = writerOf(name)
  if (!write)
    throw unwritable(
      `Its name must end with one of ${Object.keys(WRITERS)
        .map((ending) => `.${ending}`)
        .join(', ')}.`,
    )
  const text = valueAsText(content)
  if (!text.trim() || text === '[]') throw unwritable('Its content is empty.')
  if (byteLength(text) > MAX_CONTENT_BYTES)
    throw unwritable('Its content is larger than the limit of 2 MB. Split it into several files.')
  return write(content)
}

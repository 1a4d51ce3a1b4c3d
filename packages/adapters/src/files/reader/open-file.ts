import type { FileFormat } from '@baton/spec'
import { decode } from './decode.ts'
import { type Document, Unreadable } from './document.ts'
import type { Answers, FileRecord, ReaderRequest } from './protocol.ts'
import { type Sheet, sheetRows, sheetsDocument } from './sheet.ts'
import { sheetRecords } from './sheet-records.ts'
import { isPdf, isZip, refusalOf } from './sniff.ts'

/** What can be had of a file. Each format's library is loaded when it is needed. */
export interface OpenFile {
  /** `onProgress` is called now and then during long work. */
  document(onProgress?: () => void): Promise<Document>
  rows?(sheet?: string): Promise<Record<string, unknown>[]>
  records?(column: string): Promise<Answers['records']>
}

const NAMES: Partial<Record<FileFormat, string>> = {
  pdf: 'a PDF',
  docx: 'a Word',
  xlsx: 'an Excel',
  pptx: 'a PowerPoint',
}

const ofSheets = (sheets: Sheet[]): OpenFile => ({
  document: async () => sheetsDocument(sheets),
  rows: async (sheet) => sheetRows(sheets, sheet),
  records: async (column) => sheetRecords(sheets, column),
})

function ofFields(records: FileRecord[], column: string): Answers['records'] {
  const columns = [...new Set(records.flatMap(({ fields }) => fields.map(([name]) => name)))]
  const lacksColumn = columns.length > 0 && !columns.some((name) => name.trim().toLowerCase() === column)
  return lacksColumn ? { columns } : { records, columns }
}

async function openZip(bytes: Buffer): Promise<OpenFile> {
  const file = new (await import('./office-file.ts')).OfficeFile(bytes)
  const { main = '', paths } = file
  if (/\.bin$/i.test(main)) throw new Unreadable('It is a binary Excel workbook (.xlsb). Save it as .xlsx.')
  if (/^xl\/|workbook/i.test(main)) return ofSheets((await import('./formats/xlsx.ts')).workbookSheets(file, main))
  if (/^ppt\//i.test(main)) return { document: async () => (await import('./formats/pptx.ts')).readPptx(file, main) }
  if (/^word\//i.test(main) || paths.includes('word/document.xml'))
    return { document: async () => (await import('./formats/docx.ts')).readDocx(bytes, file) }
  if (paths.includes('content.xml'))
    throw new Unreadable('It is an OpenDocument file. Save it as .docx, .xlsx or .pptx.')
  throw new Unreadable('It is a zip archive, and not a Word, Excel or PowerPoint file. Unpack it, and use its files.')
}

async function openText(text: string, { format, wanted, column }: ReaderRequest): Promise<OpenFile> {
  const asItIs = async (): Promise<Document> => ({ blocks: [{ kind: 'text', text }] })
  // Web applications export pages and delimited text under the endings of Office.
  const isPage = /^\s*<(?:!doctype html|html|table)\b/i.test(text)
  if (format === 'html' || (isPage && ['csv', 'xlsx', 'docx'].includes(format)))
    return { document: async () => (await import('./formats/html.ts')).readHtml(text) }
  const mayBeTable = format === 'csv' || (format === 'text' && (wanted === 'rows' || wanted === 'records'))
  if (format === 'json' || (mayBeTable && /^\s*(?:\[\s*)?\{\s*"/.test(text))) {
    const { jsonBlocks, jsonRecords, jsonRows, jsonValue } = await import('./formats/json.ts')
    return {
      // A model reads JSON well, and may be asked what is wrong with it.
      document: wanted === 'text' ? asItIs : async () => ({ blocks: [...jsonBlocks(jsonValue(text))] }),
      rows: async (key) => jsonRows(jsonValue(text), key),
      records: async (column) => ofFields(jsonRecords(text), column),
    }
  }
  if (mayBeTable || (format === 'xlsx' && /^[^<\n]*[,;\t]/.test(text)))
    return ofSheets([(await import('./formats/csv.ts')).csvSheet(text, column)])
  if (NAMES[format]) throw new Unreadable(`It is damaged, or not ${NAMES[format]} file. Save it again as one.`)
  if (format === 'markdown' && wanted === 'passages')
    return { document: async () => (await import('./formats/markdown.ts')).readMarkdown(text) }
  return { document: asItIs }
}

/** Tells the format from the bytes where they say, since a name's ending is often wrong. */
export async function openFile(bytes: Buffer, request: ReaderRequest): Promise<OpenFile> {
  const refusal = refusalOf(bytes, request.format)
  if (refusal) throw new Unreadable(refusal)
  if (bytes.length === 0) return ofSheets([])
  if (isZip(bytes)) return openZip(bytes)
  if (isPdf(bytes, request.format))
    return { document: async (onProgress) => (await import('./formats/pdf.ts')).readPdf(bytes, onProgress) }
  return openText(decode(bytes), request)
}

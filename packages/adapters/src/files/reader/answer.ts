import { named, Unreadable } from './document.ts'
import { openFile } from './open-file.ts'
import type { Answers, PassageBatch, ReaderRequest } from './protocol.ts'
import { toPassages } from './to-passages.ts'
import { toText } from './to-text.ts'

const MAX_ROWS = 100_000
const MAX_PASSAGES = 100_000
const MAX_TEXT_CHARS = 30_000_000
/** Storing a batch holds up the embedded database, and with it the server. */
const BATCH_PASSAGES = 50

const tooMany = (limit: number, what: string) =>
  new Unreadable(`It has more than ${limit.toLocaleString('en')} ${what}, which is the limit. Split it.`)

/** Reads a file into what is wanted of it. */
export async function* answer(
  request: ReaderRequest,
  bytes: Buffer,
  onProgress?: () => void,
): AsyncGenerator<Answers[keyof Answers]> {
  const file = await openFile(bytes, request)
  if (request.wanted === 'rows') {
    if (!file.rows) throw new Unreadable('It is not a table. Rows are read from CSV, Excel (.xlsx) and JSON files.')
    const rows = await file.rows(request.sheet)
    if (rows.length > MAX_ROWS) throw tooMany(MAX_ROWS, 'rows')
    return yield { rows }
  }

  if (request.wanted === 'records') {
    if (!file.records) throw new Unreadable('It is not a table. Use CSV, Excel (.xlsx) or JSON Lines.')
    const table = await file.records(request.column ?? '')
    if ((table.records?.length ?? 0) > MAX_ROWS) throw tooMany(MAX_ROWS, 'rows')
    return yield table
  }

  const { blocks, notes = [], barePages = [], hasPictures } = await file.document(onProgress)
  if (request.wanted === 'text') {
    const text = toText(blocks)
    if (text.length > MAX_TEXT_CHARS) throw tooMany(MAX_TEXT_CHARS, 'characters')
    const bare = barePages.length > 0 ? [`No text was found on ${named('page', barePages)}, as with a scan.`] : []
    const pictures = hasPictures ? ['Its pictures are left out.'] : []
    return yield { text, note: [...bare, ...notes, ...pictures].join(' ') || undefined }
  }

  const all: PassageBatch['passages'] = []
  for (const passage of toPassages(blocks))
    if (all.push(passage) > MAX_PASSAGES) throw tooMany(MAX_PASSAGES, 'passages')
  let done = 0
  for (; done + BATCH_PASSAGES < all.length; done += BATCH_PASSAGES)
    yield { passages: all.slice(done, done + BATCH_PASSAGES), progress: (done + BATCH_PASSAGES) / all.length }
  yield { passages: all.slice(done), progress: 1, barePages, note: notes.join(' ') || undefined }
}

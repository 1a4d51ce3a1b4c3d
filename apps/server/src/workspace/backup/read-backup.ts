import { createReadStream, statSync } from 'node:fs'
import { pipeline } from 'node:stream'
import { isDeepStrictEqual } from 'node:util'
import { createGunzip } from 'node:zlib'
import { BatonError, readJson } from '@baton/spec'
import { knownMigrations } from '../../platform/database/migrate.ts'
import {
  type Counts,
  FORMAT,
  type Header,
  type Heading,
  headerSchema,
  headingSchema,
  isBatchFull,
  signatureSchema,
  trailerSchema,
} from './backup-format.ts'

const NEWLINE = 10
const HEADER_BYTES = 2 ** 20
/** Node has no longer strings. */
const ROW_BYTES = 500 * 2 ** 20

const READ_FAULTS: Record<string, string> = { ENOENT: 'there is no such file', EACCES: 'permission denied' }

/** `readline` would read far ahead, and has no limit for a line. */
async function* linesOf(file: string): AsyncGenerator<string> {
  // A failure of either stream ends the loop below with that error.
  const chunks: AsyncIterable<Buffer> = pipeline(createReadStream(file), createGunzip(), () => {})
  const pieces: Buffer[] = []
  let room = HEADER_BYTES
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces.splice(0), chunk.subarray(0, end)]).toString()
      chunk = chunk.subarray(end + 1)
      room = ROW_BYTES
    }
    pieces.push(chunk)
    room -= chunk.length
    if (room < 0) throw new Error('a line is too long')
  }
}

function readHeader(file: string, line: unknown): Header {
  const { format, version } = signatureSchema.parse(line)
  const header = format === FORMAT ? headerSchema.parse(line) : undefined
  const known = knownMigrations()
  if (header?.migrations.every((name) => known.includes(name))) return header
  throw new BatonError(
    'newer-backup',
    `${file} is from a newer release, Baton ${version}. Nothing was changed. Upgrade Baton, and restore it then.`,
  )
}

/** `rows` are lines of JSON. A table comes in one or more batches, and its last may be empty. */
export type Batch = Heading & { rows: string[] }

/** Yields the header and then the rows. A damaged file may be found out only at its end. */
export async function* readBackup(file: string): AsyncGenerator<{ header: Header } | Batch> {
  const counts: Counts = {}
  let header: Header | undefined
  let batch: Batch | undefined
  let bytes = 0
  let isComplete = false
  try {
    if (!statSync(file).isFile())
      throw new BatonError('unreadable-file', `Cannot read ${file}: it is not a regular file.`)
    for await (const line of linesOf(file)) {
      if (isComplete) throw new Error('it goes on after its end')
      if (!header) {
        header = readHeader(file, readJson(line))
        yield { header }
      } else if (batch && line.startsWith('[')) {
        counts[batch.table] = (counts[batch.table] ?? 0) + 1
        bytes += line.length
        if (!isBatchFull(batch.rows.push(line), bytes)) continue
        yield { ...batch, rows: batch.rows.splice(0) }
        bytes = 0
      } else {
        if (batch) yield batch
        const mark = headingSchema.or(trailerSchema).parse(readJson(line))
        if ('table' in mark) {
          batch = { ...mark, rows: [] }
          counts[mark.table] = 0
          bytes = 0
        } else if (isDeepStrictEqual(mark.rows, counts)) isComplete = true
        else throw new Error('rows are missing')
      }
    }
    if (!isComplete) throw new Error('it has no end')
  } catch (error) {
    if (error instanceof BatonError) throw error
    const { syscall, code = '', message } = error as NodeJS.ErrnoException
    if (syscall) throw new BatonError('unreadable-file', `Cannot read ${file}: ${READ_FAULTS[code] ?? message}.`)
    // Damage near the start is met before the header is handed over.
    const isBrokenGzip = code.startsWith('Z_') && message !== 'incorrect header check'
    const verdict =
      header || isBrokenGzip
        ? 'is cut off or damaged. Nothing was changed. Copy it again, or take another backup.'
        : 'is not a Baton backup. Give a file that baton backup wrote, still compressed.'
    throw new BatonError('bad-backup', `${file} ${verdict}`, { cause: error })
  }
}

/** Reads the whole file, and refuses it unless this release can restore it. */
export async function verifyBackup(file: string): Promise<{ header: Header; rows: Counts }> {
  let header!: Header
  const rows: Counts = {}
  for await (const part of readBackup(file)) {
    if ('header' in part) header = part.header
    else rows[part.table] = (rows[part.table] ?? 0) + part.rows.length
  }
  return { header, rows }
}

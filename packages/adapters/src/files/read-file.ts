import type { FileRows, FileText } from '@baton/engine'
import { BatonError, FILE_FORMATS, type FileFormat, fileFormat, own, type RunFile } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import PQueue from 'p-queue'
import type { Answers, ReaderRequest } from './reader/protocol.ts'
import { refusalOf } from './reader/sniff.ts'
import { runReader } from './run-reader.ts'

type Load = () => Promise<Uint8Array>

const OFFICE = 'application/vnd.openxmlformats-officedocument'
const MEDIA_TYPES: Record<string, FileFormat> = {
  'application/pdf': 'pdf',
  [`${OFFICE}.wordprocessingml.document`]: 'docx',
  [`${OFFICE}.spreadsheetml.sheet`]: 'xlsx',
  [`${OFFICE}.presentationml.presentation`]: 'pptx',
  'text/csv': 'csv',
  'text/tab-separated-values': 'csv',
  'application/json': 'json',
  'application/jsonl': 'json',
  'application/x-ndjson': 'json',
  'text/html': 'html',
  'application/xhtml+xml': 'html',
  'text/markdown': 'markdown',
}

const formatOf = ({ name, mediaType }: RunFile): FileFormat =>
  fileFormat(name) ?? own(MEDIA_TYPES, mediaType.replace(/\s*;.*/s, '').toLowerCase()) ?? FILE_FORMATS['.txt']

/** Each reader may take 1.5 GB. */
const readers = new PQueue({ concurrency: 2 })

function read<Wanted extends 'text' | 'rows' | 'records'>(
  request: ReaderRequest<Wanted>,
  load: Load,
  signal?: AbortSignal,
) {
  async function work(): Promise<Answers[Wanted] | { fault: string }> {
    const bytes = await load()
    const fault = refusalOf(bytes, request.format)
    if (fault) return { fault }
    try {
      for await (const answer of runReader(request, [bytes], signal)) return answer
    } catch (error) {
      if (error instanceof BatonError) return { fault: error.message }
      throw error
    }
    throw new Error('The process that reads files gave no answer.')
  }
  return readers.add(work, { signal })
}

const texts = new LRUCache<string, FileText>({
  maxSize: 64 * 1024 * 1024,
  sizeCalculation: (read) => ('text' in read ? read.text.length : 0) + 200,
})
const underWay = new Map<string, Promise<FileText>>()

/** The text of a run's file. This process remembers the latest. */
export async function readFile(file: RunFile, load: Load, signal?: AbortSignal): Promise<FileText> {
  const format = formatOf(file)
  const key = `${file.sha256} ${format}`
  // Another run's reading ends with that run, and then this one starts its own.
  while (underWay.has(key)) await underWay.get(key)?.catch(() => signal?.throwIfAborted())
  const known = texts.get(key)
  if (known) return known
  const reading = read({ wanted: 'text', format }, load, signal)
    .then((text) => {
      texts.set(key, text)
      return text
    })
    .finally(() => underWay.delete(key))
  underWay.set(key, reading)
  return reading
}

export const readRows = (file: RunFile, load: Load, sheet?: string, signal?: AbortSignal): Promise<FileRows> =>
  read({ wanted: 'rows', format: formatOf(file), sheet }, load, signal)

export const readRecords = (request: { format: FileFormat; column: string }, bytes: Uint8Array, signal?: AbortSignal) =>
  read({ wanted: 'records', ...request }, async () => bytes, signal)

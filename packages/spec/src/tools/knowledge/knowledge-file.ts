import * as z from 'zod'
import { BatonError } from '../../baton-error.ts'
import { LIMITS } from '../../limits.ts'
import { own } from '../../own.ts'

/** How a file is read, by the ending of its name. */
export const FILE_FORMATS = {
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.xlsx': 'xlsx',
  '.xlsm': 'xlsx',
  '.pptx': 'pptx',
  '.csv': 'csv',
  '.tsv': 'csv',
  '.json': 'json',
  '.jsonl': 'json',
  '.ndjson': 'json',
  '.html': 'html',
  '.htm': 'html',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.txt': 'text',
} as const

export type FileFormat = (typeof FILE_FORMATS)[keyof typeof FILE_FORMATS]

export const fileFormat = (name: string): FileFormat | undefined =>
  own(FILE_FORMATS, name.slice(name.lastIndexOf('.')).toLowerCase())

/** It is also the file's name in a zip, so it cannot be a path. */
export const fileNameSchema = z
  .string()
  .regex(/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u, "A file's name has up to 255 characters, and no slash. Rename the file.")
  .refine(
    fileFormat,
    'A knowledge base takes PDF, Word (.docx), Excel (.xlsx), PowerPoint (.pptx), CSV, JSON, HTML, Markdown (.md) and text (.txt) files. Save it as one of those.',
  )

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/, 'A SHA-256 hash is 64 digits and letters from a to f.')

export function assertFileSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.knowledgeFileBytes) return
  const message = `${name} is larger than the limit of ${LIMITS.knowledgeFileBytes / 1024 ** 2} MB. Split it into smaller files.`
  throw new BatonError('too-large', message)
}

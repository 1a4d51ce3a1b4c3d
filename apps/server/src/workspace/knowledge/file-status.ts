import { readJson } from '@baton/spec'
import type { Ingestion } from '../../platform/database/generated/client.ts'

/** A file of a knowledge base, with what the database has of it. Without `text`, its bytes are not stored. */
export interface IndexedFile {
  name: string
  sha256: string
  text?: Ingestion & { file: { size: number } }
  vectors?: Ingestion
}

export interface FileStatus {
  name: string
  sha256: string
  size?: number
  /** From `embedding` on, its words can be searched. */
  state: 'missing' | 'failed' | 'empty' | 'reading' | 'embedding' | 'not-embedded' | 'ready'
  /** Of reading or embedding, from 0 to 1. */
  progress: number
  passages: number
  /** Why it is not ready, or why the last try failed. */
  message?: string
}

function stateOf({ text, vectors }: IndexedFile): FileStatus['state'] {
  if (!text) return 'missing'
  if (text.state !== 'ready') return text.state === 'failed' ? 'failed' : 'reading'
  if (text.done === 0) return 'empty'
  if (!vectors || vectors.state === 'ready') return 'ready'
  return vectors.state === 'failed' ? 'not-embedded' : 'embedding'
}

const MESSAGES: Partial<Record<FileStatus['state'], string>> = {
  missing: 'The project does not have this file. Upload it, or import the project from its zip.',
  empty: 'It has no text. If it is a scanned PDF, run text recognition (OCR) on it, and upload the result.',
}

export function fileStatus(file: IndexedFile): FileStatus {
  const { name, sha256, text, vectors } = file
  const state = stateOf(file)
  const current = (text?.state === 'ready' && vectors) || text
  return {
    name,
    sha256,
    size: text?.file.size,
    state,
    progress: current?.progress ?? 0,
    passages: text?.done ?? 0,
    message: MESSAGES[state] ?? (current?.errorJson ? readJson(current.errorJson) : undefined),
  }
}

import { readJson } from '@baton/spec'
import type { Ingestion } from '../../platform/database/generated/client.ts'
import type { Source } from './sources.ts'

/** A source of a knowledge base, with what the database has of it. Without `text`, its bytes are not stored. */
export interface IndexedFile extends Source {
  text?: Ingestion & { size: number }
  vectors?: Ingestion
}

export interface FileStatus {
  name: string
  sha256: string
  url?: string
  size?: number
  /** From `embedding` on, its words can be searched. */
  state: 'missing' | 'failed' | 'empty' | 'reading' | 'embedding' | 'not-embedded' | 'ready'
  /** Of reading or embedding, from 0 to 1. */
  progress: number
  passages: number
  /** Why it is not ready, why the last try failed, or what of it could not be read. */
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

const MAX_PAGES_NAMED = 10

/** What to say of a file that has been read, but for these pages. */
export function gapOf(pages: number[] = []): string | undefined {
  if (pages.length === 0) return undefined
  const more = pages.length > MAX_PAGES_NAMED ? ` and ${pages.length - MAX_PAGES_NAMED} more` : ''
  const which = `${pages.length > 1 ? 'pages' : 'page'} ${pages.slice(0, MAX_PAGES_NAMED).join(', ')}${more}`
  return `No text was found on ${which}. A scan cannot be searched: run text recognition (OCR) on it, and upload the result.`
}

export function fileStatus(file: IndexedFile): FileStatus {
  const { name, sha256, url, text, vectors } = file
  const state = stateOf(file)
  const current = (text?.state === 'ready' && vectors) || text
  const messageJson = current?.errorJson ?? text?.errorJson
  return {
    name,
    sha256,
    url,
    size: text?.size,
    state,
    progress: current?.progress ?? 0,
    passages: text?.done ?? 0,
    message: MESSAGES[state] ?? (messageJson ? readJson(messageJson) : undefined),
  }
}

import type { FileFormat } from '@baton/spec'

export interface PassageBatch {
  passages: { location?: string; text: string }[]
  /** How much of the file has been read, from 0 to 1. */
  progress: number
  /** In the last batch: the pages that have no text. */
  barePages?: number[]
  /** In the last batch: what else was left out or guessed, in sentences. */
  note?: string
}

/** A row with its place in the file, such as "Row 7". Two of its fields may have one name. */
export interface FileRecord {
  place: string
  fields: [name: string, value: unknown][]
}

/** Passages come in many answers, and the others in one. */
export interface Answers {
  passages: PassageBatch
  text: { text: string; note?: string }
  rows: { rows: Record<string, unknown>[] }
  /** `records` is absent if the file lacks the wanted column. */
  records: { records?: FileRecord[]; columns: string[] }
}

export interface ReaderRequest<Wanted = keyof Answers> {
  wanted: Wanted
  /** What the file is said to be. Its bytes may say otherwise. */
  format: FileFormat
  sheet?: string
  /** For `records`: the name of one of the columns, in lower case. */
  column?: string
}

export type ReaderMessage<Wanted extends keyof Answers = keyof Answers> =
  { answer: Answers[Wanted] } | { error: string } | { isBusy: true }

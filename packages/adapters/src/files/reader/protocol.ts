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

/** Passages come in many answers, and the others in one. */
export interface Answers {
  passages: PassageBatch
  text: { text: string; note?: string }
  rows: { rows: Record<string, unknown>[] }
}

export interface ReaderRequest<Wanted = keyof Answers> {
  wanted: Wanted
  /** What the file is said to be. Its bytes may say otherwise. */
  format: FileFormat
  sheet?: string
}

export type ReaderMessage<Wanted extends keyof Answers = keyof Answers> =
  { answer: Answers[Wanted] } | { error: string } | { isBusy: true }

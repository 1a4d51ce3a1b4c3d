export interface Table {
  kind: 'table'
  /** Absent if nothing says that the first row names the columns. A name may be empty. */
  columns?: string[]
  rows: string[][]
}

/** A page, a slide or a sheet. No heading reaches past the next. */
export interface Place {
  kind: 'place'
  name: string
}

/** A term and its description. */
export interface Field {
  kind: 'field'
  name: string
  text: string
}

export type Block =
  Table | Place | Field | { kind: 'heading'; depth: number; text: string } | { kind: 'text'; text: string }

/** What every format is read into. */
export interface Document {
  blocks: Block[]
  /** What was left out or guessed, in sentences. */
  notes?: string[]
  /** The pages that have no text, such as scans. */
  barePages?: number[]
  hasPictures?: boolean
}

/** The file is at fault. The message is for its owner, and says what to do. */
export class Unreadable extends Error {}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

const MAX_NAMED = 10

export const listOf = (items: (string | number)[]): string =>
  items.slice(0, MAX_NAMED).join(', ') + (items.length > MAX_NAMED ? ` and ${items.length - MAX_NAMED} more` : '')

/** "page 2", or "pages 2, 5". */
export const named = (noun: string, items: (string | number)[]): string =>
  `${noun}${items.length > 1 ? 's' : ''} ${listOf(items)}`

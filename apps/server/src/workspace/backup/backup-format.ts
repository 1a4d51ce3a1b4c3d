import * as z from 'zod'

// A backup is gzipped JSON lines: the header; for each table its heading and then its rows; and the trailer.
// A row is an array with each value in Postgres's own text form, which every type has and reads back exactly.

export const FORMAT = 1

/** Pins the text forms, and lifts the limits that a server may set for ordinary work. */
export const TRANSACTION_SETTINGS = `
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO, YMD';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL bytea_output = 'hex';
  SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`

/** A number for each table. */
const counts = z.record(z.string(), z.int())
export type Counts = z.infer<typeof counts>

export const total = (byTable: Counts): number => Object.values(byTable).reduce((sum, count) => sum + count, 0)

/** What the header of every format holds, later ones too. */
export const signatureSchema = z.object({ baton: z.literal('backup'), format: z.int(), version: z.string() })

export const headerSchema = signatureSchema.extend({
  createdAt: z.string(),
  migrations: z.array(z.string()).min(1),
  /** The encrypted values. */
  secrets: counts,
  /** A known text, encrypted like them, to try a key on. */
  keyCheck: z.string().nullable(),
})
export type Header = z.infer<typeof headerSchema>

export const headingSchema = z.object({ table: z.string(), columns: z.array(z.string()) })
export type Heading = z.infer<typeof headingSchema>

export const trailerSchema = z.object({ rows: counts })
export type Trailer = z.infer<typeof trailerSchema>

const BATCH_ROWS = 1_000
const BATCH_BYTES = 2 * 2 ** 20

/** Rows move in batches, and one batch is all that is held in memory. */
export const isBatchFull = (rows: number, bytes: number): boolean => rows >= BATCH_ROWS || bytes >= BATCH_BYTES

import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { Prisma, PrismaClient } from './generated/client.ts'
import type { PeerChannel } from './peer-channel.ts'

// By default V8 spends seconds, and 80 MB, optimizing WebAssembly of Prisma and PGlite that hardly runs. What is really
// hot still gets there.
setFlagsFromString('--wasm-tiering-budget=200000000')

export type Db = PrismaClient

/** PGlite has one connection: inside a transaction, any query that does not go through it waits for ever. */
export type Tx = Prisma.TransactionClient

/**
 * Lets other requests in. The embedded database works on this thread and answers without a turn of the event loop,
 * so a loop of statements needs this between them.
 */
export const breathe = (): Promise<void> => setImmediate()

export const sql = Prisma.sql

export type Sql = Prisma.Sql

/** Runs one statement, and returns its rows. */
export type Query = <Row>(statement: { text: string; values: unknown[] }) => Promise<Row[]>

/** Where statements go: into a transaction or, with the database itself, each into its own. */
export interface Writer {
  query: Query
  /** Calls back once what has been written is committed, or is not. */
  onEnd(listener: (isCommitted: boolean) => void): void
}

export interface Database extends Writer {
  db: Db
  /**
   * For the few statements that every run makes, where Prisma would cost more than the database does. Postgres keeps each
   * text prepared, so a text must not vary with the data. It is outside any transaction.
   */
  query: Query
  /** Like `query`, on a connection that nothing else can use up. */
  urgentQuery: Query
  /** Like `query`, for several statements. */
  transaction<T>(work: (tx: Writer) => Promise<T>): Promise<T>
  /** Runs a text that is not prepared. Without values it may hold several statements. */
  script(text: string, values?: unknown[]): Promise<{ rows: object[] }>
  /** Reaches the other processes. The embedded database has none. */
  peers?: PeerChannel
  /** Checkpoints and vacuums, if that is due. A Postgres server sees to it by itself. */
  maintain?(signal?: AbortSignal): Promise<void>
  close(): Promise<void>
}

/** A database's way to write, given how its driver runs a transaction. */
export const writing = (
  begin: <T>(work: (query: Query) => Promise<T>) => Promise<T>,
): Pick<Database, 'onEnd' | 'transaction'> => ({
  onEnd: (listener) => listener(true),
  async transaction(work) {
    const listeners: Parameters<Writer['onEnd']>[0][] = []
    let isCommitted = false
    try {
      const result = await begin((query) => work({ query, onEnd: (listener) => listeners.push(listener) }))
      isCommitted = true
      return result
    } finally {
      for (const listener of listeners) listener(isCommitted)
    }
  },
})

/** One of Prisma's transactions, in which jobs can be sent too. */
export function withJobs<T>(db: Db, work: (tx: Tx, writer: Writer) => Promise<T>): Promise<T> {
  let prisma: Tx
  const { transaction } = writing((run) =>
    db.$transaction((tx) => {
      prisma = tx
      return run(({ text, values }) => tx.$queryRawUnsafe(text, ...values))
    }),
  )
  return transaction((writer) => work(prisma, writer))
}

export function createDb(adapter: NonNullable<Prisma.PrismaClientOptions['adapter']>): Db {
  // Under load, transactions queue for a connection for longer than Prisma's default of 2 s.
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 60_000, timeout: 60_000 } })
}

export function isUniqueViolation(error: unknown): boolean {
  if (!(error instanceof Prisma.PrismaClientKnownRequestError)) return (error as { code?: string }).code === '23505'
  // In Prisma, a raw statement's failure has one code, whatever its cause.
  const driver = error.meta?.driverAdapterError as { cause?: { kind?: string } } | undefined
  return error.code === 'P2002' || driver?.cause?.kind === 'UniqueConstraintViolation'
}

import type { ConstructorOptions } from 'pg-boss'
import { Prisma, PrismaClient } from './generated/client.ts'
import type { PeerChannel } from './peer-channel.ts'

export type Db = PrismaClient

/** PGlite has one connection: inside a transaction, any query that does not go through it waits for ever. */
export type Tx = Prisma.TransactionClient

export interface Database {
  db: Db
  /** How pg-boss reaches the same database. */
  queueConnection: ConstructorOptions
  /** Reaches the other processes. The embedded database has none. */
  peers?: PeerChannel
  close(): Promise<void>
}

export function createDb(adapter: NonNullable<Prisma.PrismaClientOptions['adapter']>): Db {
  // Under load, transactions queue for a connection for longer than Prisma's default of 2 s.
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 60_000, timeout: 60_000 } })
}

export const isUniqueViolation = (error: unknown): boolean =>
  error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'

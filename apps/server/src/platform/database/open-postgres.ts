import { BatonError } from '@baton/spec'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import type { Logger } from 'pino'
import { sha256 } from '../sha256.ts'
import { createDb, type Database, type Query } from './database.ts'
import { migrate, type SqlTransaction } from './migrate.ts'
import { PeerChannel } from './peer-channel.ts'

async function connectOnce(connectionString: string): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new BatonError('database-url', 'DATABASE_URL must look like postgresql://user:password@host:5432/database.')
  }
  try {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 })
    await client.connect()
    return client
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new BatonError(
      'database-unreachable',
      `Cannot connect to the Postgres server in DATABASE_URL: ${message || code}. Check the URL and that the server runs, or unset it to use the embedded database.`,
    )
  }
}

/** Runs `work` in a transaction on a connection of its own. */
export async function inPostgresTransaction<T>(url: string, work: (tx: SqlTransaction) => Promise<T>): Promise<T> {
  const client = await connectOnce(url)
  // A connection that breaks fails the next query too.
  client.on('error', () => {})
  try {
    await client.query('BEGIN')
    const result = await work({ exec: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) })
    await client.query('COMMIT')
    return result
  } finally {
    await client.end()
  }
}

function preparedOn(pool: pg.Pool): Query {
  const names = new Map<string, string>()
  return async ({ text, values }) => {
    // By its text, so that a name means the same in every process that shares a pooler.
    const name = names.get(text) ?? sha256(text).slice(0, 32)
    names.set(text, name)
    return (await pool.query({ name, text, values })).rows
  }
}

function openPool(connectionString: string, max: number, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max,
    keepAlive: true,
    // Prisma's adapter reads a timestamp as UTC whatever offset comes with it.
    options: '-c TimeZone=UTC',
    // A process that freezes inside a transaction must not hold a run's row against the worker that takes over.
    idle_in_transaction_session_timeout: 10_000,
  })
  pool.on('error', (error) => log.warn(`An idle database connection broke: ${error.message}`))
  // One that breaks while it is lent out fails its query too. Without a listener, it would also end the process.
  pool.on('connect', (connection) => connection.on('error', () => {}))
  return pool
}

export async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  await inPostgresTransaction(connectionString, migrate)

  const [pool, spare] = [openPool(connectionString, 10, log), openPool(connectionString, 1, log)]
  const peers = new PeerChannel(pool, log)
  return {
    db: createDb(new PrismaPg(pool)),
    query: preparedOn(pool),
    urgentQuery: preparedOn(spare),
    peers,
    async close() {
      await peers.close()
      await Promise.all([pool.end(), spare.end()])
    },
  }
}

import { Socket } from 'node:net'
import { BatonError } from '@baton/spec'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import type { Logger } from 'pino'
import { repeat } from '../repeat.ts'
import { sha256 } from '../sha256.ts'
import { createDb, type Database, type Query, writing } from './database.ts'
import { migrate, type SqlTransaction } from './migrate.ts'
import { PeerChannel } from './peer-channel.ts'

/** How long Postgres may take to accept a connection, or to answer a statement that costs it nothing. */
const PATIENCE_MS = 10_000

/**
 * Sent as statements, since a pooler refuses them at start-up. Prisma's adapter reads a timestamp as UTC whatever offset
 * comes with it. A process that freezes inside a transaction must not hold a run's row against the worker that takes over.
 */
const SESSION_SETTINGS = `SET TimeZone = 'UTC'; SET idle_in_transaction_session_timeout = '10s'`

/** The URLs to try in turn, so that `sslmode` means to pg what it means to psql. */
function withSslModes(url: string): string[] {
  const [address, query] = url.split(/\?(.*)/)
  const params = new URLSearchParams(query)
  const asked = params.get('sslmode') ?? process.env.PGSSLMODE ?? (params.has('ssl') ? undefined : 'prefer')
  if (!asked) return [url]
  const modes = new Map([
    ['allow', ['require', 'disable']],
    ['prefer', ['require', 'disable']],
    ['verify-ca', [params.has('sslrootcert') ? 'verify-ca' : 'verify-full']],
    ['no-verify', ['require']],
  ])
  params.set('uselibpqcompat', 'true')
  return (modes.get(asked) ?? [asked]).map((mode) => {
    params.set('sslmode', mode)
    return `${address}?${params}`
  })
}

/** Also returns the form of the URL that the server accepted. */
async function connectOnce(url: string): Promise<{ client: pg.Client; connectionString: string }> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new BatonError('database-url', 'DATABASE_URL must look like postgresql://user:password@host:5432/database.')
  }
  let failure: NodeJS.ErrnoException | undefined
  for (const connectionString of withSslModes(url)) {
    try {
      const client = new pg.Client({ connectionString, connectionTimeoutMillis: PATIENCE_MS })
      // A connection that breaks fails the next query too.
      await client.on('error', () => {}).connect()
      return { client, connectionString }
    } catch (error) {
      failure = error as Error
      if (!/SSL|TLS|pg_hba/.test(failure.message)) break
    }
  }
  throw new BatonError(
    'database-unreachable',
    `Cannot connect to the Postgres server in DATABASE_URL: ${failure?.message || failure?.code}. Check the URL and that the server runs, or unset it to use the embedded database.`,
  )
}

/** Runs `work` in a transaction on a connection of its own. */
export async function inPostgresTransaction<T>(url: string, work: (tx: SqlTransaction) => Promise<T>): Promise<T> {
  const { client } = await connectOnce(url)
  try {
    await client.query('BEGIN')
    const result = await work({ exec: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) })
    await client.query('COMMIT')
    return result
  } finally {
    await client.end()
  }
}

const names = new Map<string, string>()

const preparedOn =
  (client: pg.Pool | pg.PoolClient): Query =>
  async ({ text, values }) => {
    // By its text, so that a name means the same in every process that shares a pooler.
    const name = names.get(text) ?? sha256(text).slice(0, 32)
    names.set(text, name)
    return (await client.query({ name, text, values })).rows
  }

async function transactionOn<T>(pool: pg.Pool, work: (query: Query) => Promise<T>): Promise<T> {
  const client = await pool.connect()
  let isBroken = false
  try {
    await client.query('BEGIN')
    const result = await work(preparedOn(client))
    await client.query('COMMIT')
    return result
  } catch (error) {
    isBroken = await client.query('ROLLBACK').then(
      () => false,
      () => true,
    )
    throw error
  } finally {
    client.release(isBroken)
  }
}

function openPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    keepAlive: true,
    connectionTimeoutMillis: 60_000,
    onConnect: (client) => client.query(SESSION_SETTINGS),
  })
  pool.on('error', (error) => log.warn(`An idle database connection broke: ${error.message}`))
  // One that breaks while it is lent out fails its query too. Without a listener, it would also end the process.
  pool.on('connect', (connection) => connection.on('error', () => {}))
  return pool
}

/**
 * A server that stops answering without closing would hold every connection for ever, even after another has taken its
 * place. So once `probe` gets no answer, all the sockets are closed, which fails what waits on them.
 */
function watchForSilence(probe: pg.Pool, sockets: Set<Socket>, log: Logger) {
  return repeat({ name: 'Reaching Postgres', intervalMs: 2_000, log }, async () => {
    const timer = setTimeout(() => {
      for (const socket of sockets) socket.destroy(new Error('Postgres has stopped answering.'))
    }, PATIENCE_MS)
    await probe.query('SELECT 1').finally(() => clearTimeout(timer))
  })
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const { client, connectionString } = await connectOnce(url)
  await client.end()
  await inPostgresTransaction(connectionString, migrate)

  const sockets = new Set<Socket>()
  function stream() {
    const socket: Socket = new Socket().once('close', () => sockets.delete(socket))
    sockets.add(socket)
    return socket
  }
  const pool = openPool({ connectionString, stream, max: 10 }, log)
  const spare = openPool({ connectionString, stream, max: 1 }, log)
  const stopWatching = watchForSilence(spare, sockets, log)
  const peers = new PeerChannel(pool, log)
  return {
    db: createDb(new PrismaPg(pool)),
    query: preparedOn(pool),
    urgentQuery: preparedOn(spare),
    ...writing((work) => transactionOn(pool, work)),
    script: (text, values) => pool.query(text, values),
    peers,
    async close() {
      await peers.close()
      await stopWatching()
      await Promise.all([pool.end(), spare.end()])
    },
  }
}

import { BatonError, type PostgresAddress } from '@baton/spec'
import pg from 'pg'
import { networkReason } from '../../outbound/network-reason.ts'
import type { ToolUse } from '../tool-use.ts'

const CANCEL_MS = 5_000

/** What pg has for cancelling, but leaves out of its types. */
interface BackendKey {
  processID: number | null
  secretKey: number | null
}
interface CancelConnection extends pg.Connection {
  connect(port: number, host: string): void
  cancel(processID: number, secretKey: number | null): void
}

/** Postgres goes on with a statement whose connection has closed. It takes a cancel only on a second one. */
function cancel(client: pg.Client, use: ToolUse): void {
  const { processID, secretKey } = client as pg.Client & BackendKey
  if (processID === null) return
  const socket = use.environment.outbound.socket()
  socket.setTimeout(CANCEL_MS, () => socket.destroy())
  const connection = new pg.Connection({ stream: () => socket }) as CancelConnection
  // If this fails, statement_timeout still ends the statement.
  connection.on('error', () => socket.destroy())
  connection.on('connect', () => connection.cancel(processID, secretKey))
  connection.connect(client.port, client.host)
}

async function open(config: pg.ClientConfig, use: ToolUse): Promise<pg.Client> {
  use.signal.throwIfAborted()
  const socket = use.environment.outbound.socket()
  const client = new pg.Client({ ...config, stream: () => socket })
  // A lost connection also fails the query that is under way. Unheard, this event would end the process.
  client.on('error', () => {})
  const abort = () => {
    cancel(client, use)
    client.connection.stream.destroy()
  }
  use.signal.addEventListener('abort', abort)
  client.once('end', () => use.signal.removeEventListener('abort', abort))
  try {
    await client.connect()
    return client
  } catch (error) {
    client.connection.stream.destroy()
    throw error
  }
}

/** Both can choose the schema in which a table's name is looked up. Prisma writes `schema`, and JDBC `currentSchema`. */
function startupOptions({ searchParams }: URL): string {
  const schema = searchParams.get('schema')
  // `public` is the default, and a pooler may refuse any option.
  const path = schema && schema !== 'public' ? pg.escapeIdentifier(schema) : searchParams.get('currentSchema')
  const setPath = path && `-c search_path=${path.replace(/[\s\\]/g, '\\$&')}`
  return [searchParams.get('options'), setPath].filter(Boolean).join(' ')
}

/**
 * Connects under the address rules. An abort cancels the statement and closes the connection.
 * Every setting is given, since pg fills a missing one from Baton's own environment or its ~/.pgpass.
 */
export async function connectPostgres({ url: written = '', password }: PostgresAddress, use: ToolUse) {
  const url = new URL(written.trim())
  const port = url.port || '5432'
  const secret = password && use.secrets.reveal(password, { hostname: url.hostname, port })
  const user = decodeURIComponent(url.username)
  const mode = url.searchParams.get('sslmode') ?? 'prefer'
  const config: pg.ClientConfig = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(port),
    user,
    database: decodeURIComponent(url.pathname.slice(1)) || user,
    application_name: 'Baton',
    options: startupOptions(url),
    ssl: mode !== 'disable' && { rejectUnauthorized: mode.startsWith('verify') },
    password() {
      if (secret) return secret
      throw new BatonError('missing-credential', `${url.host} asks for a password. Choose one in the connection.`)
    },
  }
  try {
    return await open(config, use).catch((error: Error) => {
      const mayBePlain = ['allow', 'prefer'].includes(mode) && error.message.includes('does not support SSL')
      return mayBePlain ? open({ ...config, ssl: false }, use) : Promise.reject(error)
    })
  } catch (error) {
    if (error instanceof BatonError) throw error
    const message = `Baton could not connect to the database at ${url.hostname}:${port}: ${networkReason(error).reason}.`
    throw new BatonError('unreachable', message)
  }
}

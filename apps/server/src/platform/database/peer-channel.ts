import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { readJson, writeJson } from '@baton/spec'
import pg from 'pg'
import type { Logger } from 'pino'
import { repeat } from '../repeat.ts'

const CHANNEL = 'baton'
/** Postgres refuses a payload of 8,000 bytes. */
const PAYLOAD_BYTES = 7_500
/** Keeps a busy process to 50 statements a second for its notices. */
const PAUSE_MS = 20

/** How a process's listening connection shows in `pg_stat_activity`. */
export const LISTENER_NAME = 'baton-listener'

type Notice = { kind: string }

/**
 * Short notices between the processes that share a database, over LISTEN and NOTIFY. They only make things prompt:
 * one may be lost, so whatever depends on it also polls.
 */
export class PeerChannel {
  private readonly id = randomUUID()
  private readonly outbox: string[] = []
  private sending: Promise<void> | undefined
  private readonly listeners: ((notice: Notice) => void)[] = []
  private readonly stopListening: () => Promise<void>

  constructor(
    private readonly pool: pg.Pool,
    private readonly log: Logger,
  ) {
    const timing = { name: 'Listening to other processes', intervalMs: 1_000, log }
    this.stopListening = repeat(timing, (signal) => this.listenUntilBroken(signal))
  }

  /** Hears the other processes' notices. */
  listen(listener: (notice: Notice) => void): void {
    this.listeners.push(listener)
  }

  /** Notices keep their order. As JSON, one must fit in a payload. */
  send(notice: Notice): void {
    this.outbox.push(writeJson(notice))
    this.sending ??= this.flush()
  }

  async close(): Promise<void> {
    await Promise.all([this.sending, this.stopListening()])
  }

  private async listenUntilBroken(signal: AbortSignal): Promise<void> {
    const client = new pg.Client({ ...this.pool.options, application_name: LISTENER_NAME })
    // A broken connection also ends, which is what is waited for below.
    client.on('error', () => {})
    client.on('notification', ({ payload = '' }) => {
      const [from, ...notices] = payload.split('\n')
      if (from === this.id) return
      for (const notice of notices) for (const listener of this.listeners) listener(readJson(notice))
    })
    try {
      await client.connect()
      await client.query(`LISTEN ${CHANNEL}`)
      await once(client, 'end', { signal })
    } finally {
      await client.end()
    }
  }

  /** What gathers during one query, and the pause after it, goes in the next. */
  private async flush(): Promise<void> {
    while (this.outbox.length > 0) {
      const payloads: string[] = [this.id]
      for (const notice of this.outbox.splice(0)) {
        const joined = `${payloads.at(-1)}\n${notice}`
        if (Buffer.byteLength(joined) > PAYLOAD_BYTES) payloads.push(`${this.id}\n${notice}`)
        else payloads[payloads.length - 1] = joined
      }
      await this.pool
        .query('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload', [CHANNEL, payloads])
        .catch((error) => this.log.debug(`Notices were lost: ${error.message}`))
      await sleep(PAUSE_MS)
    }
    this.sending = undefined
  }
}

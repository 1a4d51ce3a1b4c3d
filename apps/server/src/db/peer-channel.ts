import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import pg from 'pg'
import type { Logger } from 'pino'
import { repeat } from '../repeat.ts'

const CHANNEL = 'baton'
/** Postgres refuses a payload of 8,000 bytes. */
const PAYLOAD_BYTES = 7_500

/**
 * Short notices between the processes that share a database, over LISTEN and NOTIFY. They only make things prompt:
 * one may be lost, so whatever depends on it also polls.
 */
export class PeerChannel {
  private readonly id = randomUUID()
  private readonly outbox: string[] = []
  private sending: Promise<void> | undefined
  private stopListening: (() => Promise<void>) | undefined

  constructor(
    private readonly pool: pg.Pool,
    private readonly log: Logger,
  ) {}

  /** Hears the other processes' notices, and connects again whenever the connection breaks. */
  listen(onNotice: (notice: unknown) => void): void {
    this.stopListening = repeat(
      { name: 'Listening to other processes', intervalMs: 1_000, log: this.log },
      async (signal) => {
        const client = new pg.Client(this.pool.options)
        // A broken connection also ends, which is what is waited for below.
        client.on('error', () => {})
        client.on('notification', ({ payload = '' }) => {
          const [from, ...notices] = payload.split('\n')
          if (from !== this.id) for (const notice of notices) onNotice(JSON.parse(notice))
        })
        try {
          await client.connect()
          await client.query(`LISTEN ${CHANNEL}`)
          await once(client, 'end', { signal })
        } finally {
          await client.end()
        }
      },
    )
  }

  /** Notices keep their order. As JSON, one must fit in a payload. */
  send(notice: object): void {
    this.outbox.push(JSON.stringify(notice))
    this.sending ??= this.flush()
  }

  async close(): Promise<void> {
    await Promise.all([this.sending, this.stopListening?.()])
  }

  /** What gathers during one query goes in the next. */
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
    }
    this.sending = undefined
  }
}

import { writeJson } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'
import { atAddress, type ConversationAddress } from '../log/conversation-address.ts'
import { type RunBus, sessionTopic } from '../log/run-bus.ts'

/** News on the bus can be lost. Every open chat asks this often, so it is seldom. */
const POLL_MS = 10_000

/** Yields at once, and then whenever a takeover, a person's reply or a notice is new, until `signal` aborts. */
export async function* followSession(
  { query, bus }: { query: Query; bus: RunBus },
  address: ConversationAddress,
  signal: AbortSignal,
): AsyncGenerator<void> {
  let wake = () => {}
  const unsubscribe = bus.subscribe(sessionTopic({ ...address, keyJson: writeJson(address.key) }), () => wake())
  const onAbort = () => wake()
  signal.addEventListener('abort', onAbort)
  let timer: NodeJS.Timeout | undefined
  try {
    for (let seen: string | undefined; !signal.aborted; clearTimeout(timer)) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve
        timer = setTimeout(resolve, POLL_MS)
      })
      const [row] = await query<{ isPaused: boolean; latest: string | null }>(sql`
        SELECT "isPaused", (
          SELECT id FROM "Run" WHERE "conversationId" = c.id AND kind IN ('operator', 'notice') ORDER BY position DESC LIMIT 1
        ) AS latest FROM "Conversation" c WHERE ${atAddress(address)}`)
      const state = `${row?.isPaused ?? false} ${row?.latest ?? ''}`
      if (state !== seen) yield
      seen = state
      await woken
    }
  } finally {
    clearTimeout(timer)
    unsubscribe()
    signal.removeEventListener('abort', onAbort)
  }
}

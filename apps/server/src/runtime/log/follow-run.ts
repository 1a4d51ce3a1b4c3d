import { BatonError, isDelta } from '@baton/spec'
import { type RunBus, type RunNews, WATCH_RENEWAL_MS } from './run-bus.ts'
import type { RunHead, RunStore } from './run-store.ts'
import { StreamCursor } from './stream-cursor.ts'

/** News on the bus can be lost, so the log is also read after this much silence. */
const POLL_MS = 2_000

export interface Following {
  afterSeq: number
  /** Whether text deltas are wanted, even if they must come from another process. */
  withText: boolean
  signal: AbortSignal
}

const isFinal = ({ type }: RunNews) => type === 'run.completed' || type === 'run.failed' || type === 'run.cancelled'

/**
 * Yields a run's events after `afterSeq`, each once and in order, with the text deltas between them, until the run ends
 * or `signal` aborts. The first batch holds all that is stored. While nothing happens an empty batch comes now and then,
 * for keeping a connection alive.
 */
export async function* followRun(
  { store, bus }: { store: RunStore; bus: RunBus },
  run: RunHead,
  { afterSeq, withText, signal }: Following,
): AsyncGenerator<RunNews[]> {
  const cursor = new StreamCursor(Math.min(afterSeq, run.lastSeq))
  if (run.endedAt) return yield await store.events(run.id, cursor.seq)

  const inbox: RunNews[] = []
  let mustRead = true
  let wake = () => {}
  const unsubscribe = bus.subscribe(run.id, (news) => {
    if (news.type === 'stored-elsewhere') mustRead = true
    else if (withText || !isDelta(news)) inbox.push(news)
    else return
    wake()
  })
  const onAbort = () => wake()
  signal.addEventListener('abort', onAbort)

  async function read(): Promise<RunNews[]> {
    mustRead = false
    try {
      const events = await store.events(run.id, cursor.seq)
      // Throws if the run has been deleted meanwhile.
      if (events.length === 0) await store.head(run.id)
      return events
    } catch (error) {
      // The database may be restarting. The next poll tries again.
      if (error instanceof BatonError) throw error
      inbox.length = 0
      return []
    }
  }

  try {
    let watchedAt = Number.NEGATIVE_INFINITY
    do {
      if (withText && performance.now() - watchedAt > WATCH_RENEWAL_MS) {
        inbox.push(...bus.watch(run.id))
        watchedAt = performance.now()
      }
      const batch = cursor.advance([...(mustRead ? await read() : []), ...inbox.splice(0)])
      mustRead ||= cursor.hasGap
      yield batch
      if (batch.some(isFinal)) return
      if (mustRead || inbox.length > 0 || signal.aborted) continue

      await new Promise<void>((resolve) => {
        const timer = setTimeout(() => {
          mustRead = true
          resolve()
        }, POLL_MS)
        wake = () => {
          clearTimeout(timer)
          resolve()
        }
      })
    } while (!signal.aborted)
  } finally {
    unsubscribe()
    signal.removeEventListener('abort', onAbort)
  }
}

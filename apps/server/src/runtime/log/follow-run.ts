import { BatonError, isDelta, LiveTexts } from '@baton/spec'
import { breathe } from '../../platform/database/database.ts'
import { hasQuotations } from './quotations.ts'
import { type LogView, outlineOf } from './read-log.ts'
import { type RunBus, type RunNews, WATCH_RENEWAL_MS } from './run-bus.ts'
import type { RunHead, RunStore } from './run-store.ts'

/** News on the bus can be lost, so the log is also read after this much silence. */
const POLL_MS = 2_000

export interface Following {
  afterSeq: number
  view: LogView
  /** Whether text deltas are wanted, even if they must come from another process. */
  withText: boolean
  signal: AbortSignal
}

type Page = { events: RunNews[]; hasMore?: boolean }

/** What one listener has been sent of a run. News can come twice, late or out of order; what passes here does not. */
class StreamCursor {
  /** Whether an event was passed over because one before it is missing. */
  hasGap = false
  private readonly texts = new LiveTexts()
  private readonly endedCalls = new Set<string>()

  constructor(public seq: number) {}

  advance(heard: RunNews[]): RunNews[] {
    this.hasGap = false
    return heard.flatMap((news): RunNews[] => {
      if (isDelta(news)) return this.endedCalls.has(news.spanId) ? [] : [this.texts.add(news) ?? []].flat()
      this.hasGap ||= news.seq > this.seq + 1
      if (news.seq !== this.seq + 1) return []
      this.seq = news.seq
      if (news.type === 'model.completed' || news.type === 'model.failed') {
        this.texts.forget(news.spanId)
        this.endedCalls.add(news.spanId)
      }
      return [news]
    })
  }
}

const isFinal = ({ type }: RunNews) => type === 'run.completed' || type === 'run.failed' || type === 'run.cancelled'

/**
 * Yields a run's events after `afterSeq`, each once and in order, with the text deltas between them, until the run ends
 * or `signal` aborts. The first batch of an outline holds all that is stored; a whole log is read a page at a time, as it
 * is taken. While nothing happens an empty batch comes now and then.
 */
export async function* followRun(
  { store, bus }: { store: RunStore; bus: RunBus },
  run: RunHead,
  { afterSeq, view, withText, signal }: Following,
): AsyncGenerator<RunNews[]> {
  const cursor = new StreamCursor(Math.min(afterSeq, run.lastSeq))
  const inbox: RunNews[] = []
  let mustRead = true
  let wake = () => {}
  const unsubscribe = bus.subscribe(run.id, (news) => {
    if (news.type === 'stored-elsewhere') mustRead = true
    else if (isDelta(news)) {
      if (!withText) return
      inbox.push(news)
    } else if (view === 'outline') inbox.push(outlineOf(news))
    else if (hasQuotations(news)) mustRead = true
    else inbox.push(news)
    wake()
  })
  const onAbort = () => wake()
  signal.addEventListener('abort', onAbort)

  async function read(): Promise<Page> {
    mustRead = false
    try {
      const { id } = run
      const page = view === 'whole' ? await store.page(id, cursor.seq) : { events: await store.outline(id, cursor.seq) }
      // Throws if the run has been deleted meanwhile.
      if (page.events.length === 0) await store.head(id)
      return page
    } catch (error) {
      // The database may be restarting. The next poll tries again.
      if (error instanceof BatonError || run.endedAt) throw error
      inbox.length = 0
      return { events: [] }
    }
  }

  try {
    let watchedAt = Number.NEGATIVE_INFINITY
    do {
      if (withText && !run.endedAt && performance.now() - watchedAt > WATCH_RENEWAL_MS) {
        inbox.push(...bus.watch(run.id))
        watchedAt = performance.now()
      }
      const { events, hasMore = false }: Page = mustRead ? await read() : { events: [] }
      const batch = cursor.advance(hasMore ? events : [...events, ...inbox.splice(0)])
      mustRead ||= hasMore || cursor.hasGap
      yield batch
      if (batch.some(isFinal) || (run.endedAt && !hasMore)) return
      if (hasMore) await breathe()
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

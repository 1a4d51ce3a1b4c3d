import type { RunBus, RunNews } from './run-bus.ts'
import type { RunHead, RunStore } from './run-store.ts'

/** The bus carries only this process's news, so the log is also read after this much silence. */
const POLL_MS = 2_000

const isFinal = ({ type }: RunNews) => type === 'run.completed' || type === 'run.failed' || type === 'run.cancelled'

/**
 * Yields a run's events after `afterSeq`, each once and in order, with the text deltas between them, until the run ends
 * or `signal` aborts. The first batch holds all that is stored, and the text so far of the model calls under way.
 * While nothing happens an empty batch comes now and then, for keeping a connection alive.
 */
export async function* followRun(
  { store, bus }: { store: RunStore; bus: RunBus },
  run: RunHead,
  { afterSeq, signal }: { afterSeq: number; signal: AbortSignal },
): AsyncGenerator<RunNews[]> {
  const inbox: RunNews[] = bus.textSoFar(run.id)
  let wake = () => {}
  const unsubscribe = bus.subscribe(run.id, (news) => {
    inbox.push(news)
    wake()
  })
  const onAbort = () => wake()
  signal.addEventListener('abort', onAbort)

  let seq = Math.min(afterSeq, run.lastSeq)
  let mustRead = true
  try {
    while (!signal.aborted) {
      const heard: RunNews[] = mustRead ? [...(await store.events(run.id, seq)), ...inbox.splice(0)] : inbox.splice(0)
      mustRead = false
      const batch: RunNews[] = []
      for (const news of heard) {
        if (news.type !== 'model.delta') {
          mustRead ||= news.seq > seq + 1
          if (news.seq !== seq + 1) continue
          seq = news.seq
        }
        batch.push(news)
      }
      yield batch
      if (run.endedAt || batch.some(isFinal)) return
      if (mustRead || inbox.length > 0 || signal.aborted) continue

      mustRead = await new Promise<boolean>((resolve) => {
        const timer = setTimeout(resolve, POLL_MS, true)
        wake = () => {
          clearTimeout(timer)
          resolve(false)
        }
      })
      // Throws if the run's project has been deleted meanwhile.
      if (mustRead) await store.head(run.id)
    }
  } finally {
    unsubscribe()
    signal.removeEventListener('abort', onAbort)
  }
}

import type { Outcome } from './ports.ts'
import type { Step } from './run-scope.ts'
import { withAbort } from './with-abort.ts'

/** While this many items wait for people, no more are started. */
const MAX_WAITING = 50

/**
 * Takes items up in order, `concurrency` at a time, until all have ended or those that are left wait. As with the calls
 * of a response, one that waits holds no place, and is taken up again at each wakeup. One at a time, order is a promise.
 */
export function runItems(
  { run, signal: stop }: Step,
  indexes: number[],
  concurrency: number,
  runItem: (index: number, signal: AbortSignal) => Promise<Outcome>,
): Promise<'done' | 'waiting'> {
  /** Each with the wakeup count at which it was last taken up. */
  const waiting = new Map<number, number>()
  const maxWaiting = concurrency === 1 ? 1 : MAX_WAITING
  const atWork = new Set<Promise<void>>()
  let started = 0

  function nextItem(): number | undefined {
    for (const [index, takenUpAt] of waiting) if (takenUpAt < run.wakeups.count) return index
    if (run.state.escalation) return undefined
    return waiting.size < maxWaiting && started < indexes.length ? indexes[started++] : undefined
  }

  return withAbort(stop, undefined, async ({ signal }) => {
    for (;;) {
      signal.throwIfAborted()
      const wakeup = run.wakeups.next()
      while (atWork.size < concurrency) {
        const index = nextItem()
        if (index === undefined) break
        const takenUpAt = run.wakeups.count
        waiting.delete(index)
        const work: Promise<void> = runItem(index, signal).then(({ status }) => {
          if (status === 'waiting') waiting.set(index, takenUpAt)
          atWork.delete(work)
        })
        atWork.add(work)
      }
      if (atWork.size === 0) return waiting.size > 0 ? 'waiting' : 'done'
      await Promise.race([...atWork, wakeup])
    }
  })
}

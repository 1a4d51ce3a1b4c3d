import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'

/**
 * Runs `task` now, and again `intervalMs` after each time that it has ended. A failure is logged and tried again, once
 * for a spell of them. Returns the function that stops it.
 */
export function repeat(
  { name, intervalMs, log }: { name: string; intervalMs: number; log: Logger },
  task: (signal: AbortSignal) => Promise<unknown>,
): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller
  async function loop() {
    for (let wasFailing = false; !signal.aborted; ) {
      try {
        await task(signal)
        wasFailing = false
      } catch (error) {
        if (!wasFailing && !signal.aborted)
          log.warn(`${name} failed, and will be tried again: ${(error as Error).message}`)
        wasFailing = true
      }
      await sleep(intervalMs, undefined, { signal }).catch(() => {})
    }
  }
  const ended = loop()
  return () => {
    controller.abort()
    return ended
  }
}

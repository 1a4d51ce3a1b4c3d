import { setMaxListeners } from 'node:events'
import { MAX_DELAY_MS } from '@baton/spec'

/**
 * Runs `work` with a controller of its own, which aborts with `parent`, at the deadline, and when `work` throws,
 * so that nothing which it started is left running.
 */
export async function withAbort<T>(
  parent: AbortSignal,
  deadline: { ms: number; reason: Error } | undefined,
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  parent.throwIfAborted()
  const controller = new AbortController()
  // Not 0, which also means no limit: Node 20 then throws when `fetch` reads the limit.
  setMaxListeners(Infinity, controller.signal)
  const follow = () => controller.abort(parent.reason)
  parent.addEventListener('abort', follow)
  const timer = deadline && setTimeout(() => controller.abort(deadline.reason), Math.min(deadline.ms, MAX_DELAY_MS))
  try {
    return await work(controller)
  } catch (error) {
    controller.abort(error)
    throw controller.signal.reason
  } finally {
    clearTimeout(timer)
    parent.removeEventListener('abort', follow)
  }
}

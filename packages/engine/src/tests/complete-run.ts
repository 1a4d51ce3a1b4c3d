import { type Decision, hasEnded, pendingApprovals, type RunState } from '@baton/spec'
import type { TestRun } from './test-host.ts'

/** Goes on until the run ends, or waits for an approval that `answerFor` has no answer to. Either way, no run is left open. */
export async function completeRun(
  run: TestRun,
  answerFor: (tool: string) => Decision | undefined,
  signal: AbortSignal,
): Promise<RunState> {
  let state: RunState | undefined
  try {
    for (;;) {
      state = await run.settle(signal)
      signal.throwIfAborted()
      const pending = pendingApprovals(state)
      if (hasEnded(state.status) || pending.some(({ name }) => !answerFor(name))) return state
      for (const { approvalId, name } of pending) {
        await run.decide(approvalId, answerFor(name) as Decision).catch((error) => {
          if (error.code !== 'already-decided') throw error
        })
      }
    }
  } finally {
    if (!state || !hasEnded(state.status)) await run.cancel()
  }
}

import { BatonError, LIMITS, type RunState, totalTokens } from '@baton/spec'
import type { RunScope } from './run-scope.ts'

/** Ends the whole run, from any depth. */
export class RunLimitError extends BatonError {}

export const limitReached = (limit: keyof RunScope['limits'], spent: string) =>
  new RunLimitError(
    'run-limit',
    `The run reached its limit of ${spent}. If it needs more, raise limits.${limit} in the project.`,
  )

export function logIsFull({ modelCalls, spans }: RunState): RunLimitError {
  const done = [...spans.values()].filter(({ kind, status }) => kind === 'tool' && status === 'completed').length
  return new RunLimitError(
    'log-limit',
    `The run's log reached its limit of ${LIMITS.logBytes / 1024 ** 2} MB. Model calls made: ${modelCalls}. Tool calls completed: ${done}. Have the tools return less, or split the task over several messages.`,
  )
}

/** Throws unless the run may make one more model call. */
export function assertBudget({ limits, state }: RunScope): void {
  if (state.modelCalls >= limits.modelCalls) throw limitReached('modelCalls', `${limits.modelCalls} model calls`)
  if (limits.tokens !== undefined && totalTokens(state.usage) + state.estimatedTokens >= limits.tokens) {
    throw limitReached('tokens', `${limits.tokens} tokens`)
  }
}

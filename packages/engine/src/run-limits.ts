import { BatonError, totalTokens } from '@baton/spec'
import type { RunScope } from './run-scope.ts'

/** Ends the whole run, from any depth. */
export class RunLimitError extends BatonError {
  constructor(limit: keyof RunScope['limits'], spent: string) {
    super('run-limit', `The run reached its limit of ${spent}. If it needs more, raise limits.${limit} in the project.`)
  }
}

/** Throws unless the run may make one more model call. */
export function assertBudget({ limits, state }: RunScope): void {
  if (state.modelCalls >= limits.modelCalls) throw new RunLimitError('modelCalls', `${limits.modelCalls} model calls`)
  if (limits.tokens !== undefined && totalTokens(state.usage) + state.estimatedTokens >= limits.tokens) {
    throw new RunLimitError('tokens', `${limits.tokens} tokens`)
  }
}

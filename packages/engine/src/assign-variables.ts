import { type Assignments, allowedChanges, variableWrites } from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { Outcome } from './ports.ts'
import type { Arguments } from './prepare-call.ts'
import { currentVariables, evaluateAll, scopeValues } from './scope-values.ts'

/**
 * What a call that has succeeded does to the variables: its own values, then its `set`, all or nothing.
 * It reads the values as they are now, so its result must be recorded before anything else runs.
 */
export function assignVariables(
  step: Invocation,
  set: Record<string, string> = {},
  args: Arguments,
  { output, isQuestion, writes, variables }: Extract<Outcome, { status: 'completed' }>,
): Assignments {
  if (isQuestion || Object.keys({ ...variables, ...set }).length === 0) return {}
  const changes = allowedChanges(step.run.state, writes?.context)
  const context = { ...step.span.context, ...changes.set }
  for (const key of changes.removed) delete context[key]
  const vars = { ...currentVariables(step.run), ...variables }
  const evaluated = evaluateAll(set, { ...scopeValues(step), vars, context, args, result: output })
  if ('fault' in evaluated) return { setFault: `${evaluated.name} could not be set. ${evaluated.fault}` }
  const checked = variableWrites(step.run.project, { ...variables, ...evaluated.values })
  return 'error' in checked ? { setFault: checked.error.message } : { variables: checked.writes }
}

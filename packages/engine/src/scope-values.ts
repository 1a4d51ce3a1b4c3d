import {
  evaluateCondition,
  evaluateExpression,
  type ScopeValues,
  type UnmetCondition,
  variablesFor,
  variableValues,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { RunScope, Step } from './run-scope.ts'

export const currentVariables = ({ project, state }: RunScope) => variableValues(project, state.conversation.variables)

export const variablesSeen = ({ run, spanId }: Step) => variableValues(run.project, variablesFor(run.state, spanId))

/** What an agent's expressions read, as it is now. */
export const scopeValues = (step: Invocation): ScopeValues => ({
  ...step.stage,
  params: step.agent.params,
  context: step.span.context,
  vars: variablesSeen(step),
})

/** Undefined if there is no condition, or it holds now. */
export function unmetCondition(invocation: Invocation, when: string | undefined): UnmetCondition | undefined {
  if (!when) return undefined
  const verdict = evaluateCondition(when, scopeValues(invocation))
  if ('fault' in verdict) return { when, fault: verdict.fault }
  return verdict.holds ? undefined : { when }
}

/** The value of each expression, or the first that has none. */
export function evaluateAll(
  expressions: Record<string, string>,
  scope: ScopeValues,
): { values: Record<string, unknown> } | { name: string; fault: string } {
  const entries: [string, unknown][] = []
  for (const [name, expression] of Object.entries(expressions)) {
    const result = evaluateExpression(expression, scope)
    if ('fault' in result) return { name, fault: result.fault }
    entries.push([name, result.value])
  }
  return { values: Object.fromEntries(entries) }
}

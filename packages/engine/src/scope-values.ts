import { evaluateExpression, type ScopeValues } from '@baton/spec'
import type { Invocation } from './call-model.ts'

/** What an agent's expressions read, as it is now. */
export const scopeValues = ({ agent, span }: Invocation): ScopeValues => ({
  params: agent.params,
  context: span.context,
})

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

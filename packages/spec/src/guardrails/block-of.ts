import { answeringAgent } from '../run/chain.ts'
import { textOf } from '../run/messages.ts'
import { type ModelSpan, modelCallsOf, type RunState, spanOfKind } from '../run/run-state.ts'
import { ROOT_SPAN_ID } from '../run/span-ids.ts'
import { BLOCKED } from './guardrail.ts'

/** The guardrail whose words a run has ended in, and those words. */
export function blockOf(state: RunState): { guardrail: string; words: string } | undefined {
  const root = state.guardrails.size > 0 && spanOfKind(state, 'agent', ROOT_SPAN_ID)
  if (!root || (state.status !== 'completed' && state.error?.code !== BLOCKED)) return undefined
  if (root.childIds.length === 0) {
    const note = state.guardrails.get(root.id)?.findLast(({ action }) => action === 'block')
    return note && { guardrail: note.guardrail, words: state.error?.message ?? String(state.output) }
  }
  const agent = answeringAgent(state, root)
  const calls = state.error ? [...state.spans.values()] : agent ? modelCallsOf(state, agent).slice(-1) : []
  const call = calls.findLast((span): span is ModelSpan => span.kind === 'model' && span.blocked !== undefined)
  return call?.blocked ? { guardrail: call.blocked, words: textOf(call.message) } : undefined
}

import { answeringAgent } from '../run/chain.ts'
import { textOf } from '../run/messages.ts'
import { modelCallsOf, type RunState, spanOfKind } from '../run/run-state.ts'
import { parentSpanId, ROOT_SPAN_ID } from '../run/span-ids.ts'
import { BLOCKED } from './guardrail.ts'

/** The guardrail whose words a run has ended in, and those words. */
export function blockOf(state: RunState): { guardrail: string; words: string } | undefined {
  const root = state.guardrails.size > 0 && spanOfKind(state, 'agent', ROOT_SPAN_ID)
  if (!root) return undefined
  const blockAt = (spanId: string, words: string) => {
    const note = state.guardrails.get(spanId)?.find(({ action }) => action === 'block')
    return note ? [{ guardrail: note.guardrail, words }] : []
  }
  if (state.error?.code === BLOCKED) {
    // The agent whose message, before step or answer was blocked has the words alone. Those above it add their own.
    const blocks = [...state.guardrails.keys()].flatMap((spanId) => {
      const error = state.spans.get(parentSpanId(spanId) ?? spanId)?.error
      return error?.code === BLOCKED ? blockAt(spanId, error.message) : []
    })
    return blocks.at(-1)
  }
  if (state.status !== 'completed') return undefined
  if (root.childIds.length === 0) return blockAt(root.id, String(state.output))[0]
  const agent = answeringAgent(state, root)
  const call = agent && modelCallsOf(state, agent).at(-1)
  return call?.blocked ? { guardrail: call.blocked, words: textOf(call.message) } : undefined
}

import { type AgentSpan, type RunState, shorten, spanOfKind, summarySpanId, textOf } from '@baton/spec'
import type { Summary } from './ports.ts'

const SUMMARY_CHARS = 8_000

export const SUMMARY_INSTRUCTIONS =
  'Summarize a conversation for an assistant that will no longer see it. Merge the summary so far, if there is one, with ' +
  'the messages to add. Keep every ID, name, number, decision and open question. Use at most 200 words, in the ' +
  "conversation's language, and write only the summary."

/** The summary that this invocation made. None if it needed none, or if that call failed: the next one then catches up. */
export function newSummary(state: RunState, agent: AgentSpan): Summary | undefined {
  const call = spanOfKind(state, 'model', summarySpanId(agent.id))
  const text = call?.finishReason === 'stop' && textOf(call.message).trim()
  if (!text || !agent.memory || !agent.overflowTurns) return undefined
  return { text: shorten(text, SUMMARY_CHARS), through: agent.memory.from + agent.overflowTurns - 1 }
}

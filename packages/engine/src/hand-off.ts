import { type ModelSpan, own, spanOfKind, type ToolCall, toolKind } from '@baton/spec'
import type { Invocation } from './call-model.ts'

/** How an agent's part of an invocation ends when another is to take over. */
export interface Handoff {
  status: 'handoff'
  agent: string
  sticky: boolean
  by: { agent: string; tool?: string }
}

function kindOf({ agent }: Invocation, response: ModelSpan, { name }: ToolCall) {
  const tool = response.tools.some((offer) => offer.name === name) && own(agent.tools, name)
  return tool ? toolKind(tool) : undefined
}

export const isHandoff = (...call: Parameters<typeof kindOf>): boolean => kindOf(...call)?.link === 'handoff'

export const asksForPerson = (...call: Parameters<typeof kindOf>): boolean => kindOf(...call)?.asksForPerson === true

/** The hand-off that a finished call has asked for, if it has. */
export function handoffOf({ run, agent }: Invocation, toolSpanId: string): Handoff | undefined {
  const span = spanOfKind(run.state, 'tool', toolSpanId)
  const handoff = span?.writes?.handoff
  return handoff && { status: 'handoff', ...handoff, by: { agent: agent.name, tool: span.name } }
}

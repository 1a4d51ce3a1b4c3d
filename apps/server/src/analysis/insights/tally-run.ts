import {
  type AgentSpan,
  applyEvent,
  chainOf,
  foldEvents,
  leavesOf,
  type NewEvent,
  nearestAgent,
  numberOfStage,
  type PaidResponse,
  paidResponses,
  type RunState,
  spanOfKind,
} from '@baton/spec'
import type { Prisma } from '../../platform/database/generated/client.ts'
import { searchable } from '../../platform/searchable.ts'
import { NO_TOKENS, tallyTokens } from './tally-tokens.ts'

type AgentRow = Omit<Prisma.AgentTallyCreateManyInput, 'runId' | 'number'>

/** Folds a log, and reads the run's working time at each agent's start and end. */
function foldWithClock(events: NewEvent[]) {
  const state = foldEvents([])
  const startedAtMs = new Map<string, number>()
  const endedAtMs = new Map<string, number>()
  for (const event of events) {
    applyEvent(state, event)
    if (event.type === 'agent.started') startedAtMs.set(event.spanId, state.workMs)
    if (event.type === 'agent.completed' || event.type === 'agent.failed') endedAtMs.set(event.spanId, state.workMs)
  }
  const workMsOf = ({ id }: AgentSpan) => Math.max(0, (endedAtMs.get(id) ?? state.workMs) - (startedAtMs.get(id) ?? 0))
  return { state, workMsOf }
}

/** The edge by which an agent was reached. A message that an earlier, sticky hand-off sends on takes none. */
function edgeTo(state: RunState, agent: AgentSpan): Pick<AgentRow, 'callerId' | 'link'> | undefined {
  if (agent.handedBy) {
    const chain = chainOf(state, agent)
    const link = agent.handedBy.tool
    return link ? { callerId: chain[chain.indexOf(agent) - 1]?.agentId, link } : undefined
  }
  const parent = state.spans.get(agent.parentId ?? '')
  if (parent?.kind === 'tool') {
    return { callerId: spanOfKind(state, 'agent', parent.parentId)?.agentId, link: parent.name }
  }
  if (parent?.kind !== 'agent') return undefined
  return parent.forEach ? edgeTo(state, parent) : { callerId: parent.agentId, link: String(numberOfStage(agent.id)) }
}

/** The responses of an agent's own model calls. */
const responsesOf = (state: RunState, agent: AgentSpan, paid: Map<string, PaidResponse[]>) =>
  agent.childIds.flatMap((id) => (state.spans.get(id)?.reused ? [] : (paid.get(id) ?? [])))

/** Those of the guardrails' judges, by the span of the agent whose text they read. */
function judgesResponses(state: RunState, events: NewEvent[]): Map<string | undefined, PaidResponse[]> {
  const responses = new Map<string | undefined, PaidResponse[]>()
  for (const event of events) {
    if (event.type !== 'guardrail.checked' || !event.paid) continue
    const id = nearestAgent(state, event.spanId)?.id
    responses.set(id, [...(responses.get(id) ?? []), ...event.paid])
  }
  return responses
}

/** A typed answer is searched by its values as they read, not as JSON escapes them. */
const textsOf = (value: unknown): string[] => leavesOf(value).map((leaf) => String(leaf ?? ''))

/** What the Runs page needs of an ended run's log. The steps that a fork reused were counted with the original. */
export function tallyRun(events: NewEvent[]) {
  const { state, workMsOf } = foldWithClock(events)
  const paid = paidResponses(events)
  const judged = judgesResponses(state, events)
  const agents = [...state.spans.values()].flatMap((span): AgentRow[] => {
    if (span.kind !== 'agent' || span.reused || span.forEach) return []
    const { agentId } = span
    // A run limit fails the run and only cuts its agents short.
    const status = span.parentId === null ? state.status : span.status
    const workMs = status === 'cancelled' ? null : workMsOf(span)
    const [tokens = NO_TOKENS, ...further] = tallyTokens([
      ...responsesOf(state, span, paid),
      ...(judged.get(span.id) ?? []),
    ])
    return [
      { agentId, status, workMs, ...edgeTo(state, span), ...tokens },
      ...further.map((more) => ({ agentId, ...more })),
    ]
  })
  const failed = [...state.spans.values()].filter(
    ({ kind, error }) => kind === 'tool' && error && error.code !== 'rejected',
  )
  const searchText = searchable(textsOf([state.message, state.output, state.error?.message]).join(' '))
  return { run: { searchText, failedCalls: failed.length, isFork: state.forkOf !== undefined }, agents }
}

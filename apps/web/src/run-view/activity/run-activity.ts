import { type AgentSpan, chainOf, lineage, type RunState, type Span, spanOfKind } from '@baton/spec'
import { stageNumberOf } from '../spans/span-place.ts'

export type Activity = 'running' | 'waiting' | 'highlighted'

/** What is lit on the canvas, by `nodeKey`. */
export type ActivityMap = ReadonlyMap<string, Activity>

/** An agent, or one of its tools or stages. A name holds no dot, so the two cannot collide. */
export const nodeKey = (agentId: string, tool?: string): string => (tool === undefined ? agentId : `${agentId}.${tool}`)

/** The node that a span belongs to: a model call is its agent's, and an approval its tool's. */
export function nodeOfSpan(state: RunState, span: Span): string | undefined {
  let tool: string | undefined
  for (const above of lineage(state, span.id)) {
    if (above.kind === 'agent') return nodeKey(above.agentId, tool)
    if (above.kind === 'tool') tool = above.memberOf ?? above.name
  }
  return undefined
}

/** A moment of a run. */
export interface Moment {
  open: Iterable<Span>
  hasStarted(span: Span): boolean
  isWaiting(span: Span): boolean
}

const presentOf = ({ open }: RunState): Moment => ({
  open,
  hasStarted: () => true,
  isWaiting: ({ status }) => status === 'waiting',
})

/** An agent's node, unless it has handed off, and the hand-off or stage that led to it. */
function nodesOfAgent(state: RunState, agent: AgentSpan, moment: Moment): string[] {
  const chain = chainOf(state, agent).filter(moment.hasStarted)
  const nodes = chain.at(-1) === agent ? [nodeKey(agent.agentId)] : []
  const [giver, tool] = [chain[chain.indexOf(agent) - 1], agent.handedBy?.tool]
  if (giver && tool) nodes.push(nodeKey(giver.agentId, tool))
  const [sequence, stage] = [spanOfKind(state, 'agent', agent.parentId), stageNumberOf(agent)]
  if (sequence && stage) nodes.push(nodeKey(sequence.agentId, String(stage)))
  return nodes
}

/** The agents, tools and stages at work in a run. Of several calls to one node, one that waits for a person shows. */
export function activityOf(state: RunState, moment = presentOf(state)): ActivityMap {
  const activity = new Map<string, Activity>()
  for (const span of moment.open) {
    for (const key of span.kind === 'agent' ? nodesOfAgent(state, span, moment) : [nodeOfSpan(state, span)]) {
      if (key === undefined || activity.get(key) === 'waiting') continue
      activity.set(key, moment.isWaiting(span) ? 'waiting' : 'running')
    }
  }
  return activity
}

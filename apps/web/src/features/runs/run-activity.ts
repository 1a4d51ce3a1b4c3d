import { lineage, type RunState, type Span } from '@baton/spec'

export type Activity = 'running' | 'waiting' | 'highlighted'

/** What is lit on the canvas, by `nodeKey`. */
export type ActivityMap = ReadonlyMap<string, Activity>

/** An agent, or one of its tools. A name holds no dot, so the two cannot collide. */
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

/** The agents and tools at work in a run. Of several calls to one node, one that waits for a person shows. */
export function activityOf(state: RunState): ActivityMap {
  const activity = new Map<string, Activity>()
  for (const span of state.open) {
    const key = nodeOfSpan(state, span)
    if (key === undefined || activity.get(key) === 'waiting') continue
    activity.set(key, span.status === 'waiting' ? 'waiting' : 'running')
  }
  return activity
}

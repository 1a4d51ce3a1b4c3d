import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { lineage, type RunState, type Span } from '../run/run-state.ts'
import { placeOfCall, subAgentSpanId } from '../run/span-ids.ts'
import type { Access, DataFlow } from './data-flow.ts'

export interface Redone {
  /** The spans that a fork leaves out, and the skipped `before` steps that it decides on again. */
  dropped: Set<string>
  /** The spans above those: it keeps their start, and not their end. */
  reopened: Set<string>
}

/** The steps beside `span` that came after it. Items do not follow each other, nor do calls that run at once. */
export function followersOf(project: Project, state: RunState, span: Span): Span[] {
  const agent = state.spans.get(span.parentId ?? '')
  if (agent?.kind !== 'agent' || agent.forEach) return []
  const iteration = behaviourOf(project, agent.name)?.parallelTools !== false && placeOfCall(span.id)?.iteration
  return agent.childIds
    .slice(agent.childIds.indexOf(span.id) + 1)
    .filter((id) => !iteration || placeOfCall(id)?.iteration !== iteration)
    .flatMap((id) => state.spans.get(id) ?? [])
}

/** A step is done again if it is the fork point, follows one that is done again, read what one wrote, or never ended. */
export function stepsToRedo(project: Project, state: RunState, flow: DataFlow, point: Span): Redone {
  const dropped = new Set<string>()
  const reopened = new Set<string>()
  const firstWrites = new Map<Access['key'], number>()
  const childrenOf = (span: Span) => span.childIds.flatMap((id) => state.spans.get(id) ?? [])

  function mark(span: Span, marks: Set<string>): void {
    marks.add(span.id)
    for (const { key, at } of flow.writesOf(span)) firstWrites.set(key, Math.min(at, firstWrites.get(key) ?? at))
  }
  function drop(span: Span): void {
    if (dropped.has(span.id)) return
    mark(span, dropped)
    for (const child of childrenOf(span)) drop(child)
  }
  function redo(step: Span): void {
    for (const span of lineage(state, step.id)) {
      mark(span, reopened)
      for (const follower of followersOf(project, state, span)) drop(follower)
    }
  }
  const isStale = ({ key, at }: Access) => at > (firstWrites.get(key) ?? at)

  drop(point)
  redo(point)
  for (let before = 0; before < dropped.size + reopened.size; ) {
    before = dropped.size + reopened.size
    for (const span of state.spans.values()) {
      if (span.kind === 'approval' || dropped.has(span.id)) continue
      const stale = flow.readsOf(span).filter(isStale)
      const isOpen = span.status !== 'completed' && span.status !== 'failed' && reopened.has(span.parentId ?? '')
      const skip = flow.skipsOf(span.id).find(({ reads }) => reads.some(isStale))
      if (stale.length === 0 && !isOpen && !skip) continue
      const holdsWork = span.kind === 'agent' || state.spans.has(subAgentSpanId(span.id))
      if (!holdsWork || stale.some(({ isLate }) => !isLate)) drop(span)
      if (skip) {
        dropped.add(skip.id)
        for (const child of childrenOf(span)) if (flow.startOf(child.id) > skip.at) drop(child)
      }
      redo(span)
    }
  }
  for (const id of dropped) reopened.delete(id)
  return { dropped, reopened }
}

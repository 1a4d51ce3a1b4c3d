import { readsScope } from '../conditions/references.ts'
import type { Project } from '../document/project.ts'
import { failedItemsOf } from '../run/items.ts'
import { type AgentSpan, lineage, type RunState, type Span } from '../run/run-state.ts'
import { followersOf, type Redone } from './steps-to-redo.ts'

/** What a retry of a run's failed items undoes. */
export interface ItemRetry extends Redone {
  items: AgentSpan[]
  /** The steps that went on from the lists in which those items had failed. All below them is dropped too. */
  followers: Span[]
}

/** Whether a later stage's items stay in their places when more of the answers before it come in. */
function keepsItsItems(span: Span): boolean {
  const forEach = span.kind === 'agent' ? span.forEach : undefined
  if (!forEach) return false
  return forEach.isChained || !['previous', 'table', 'vars'].some((scope) => readsScope(forEach.expression, scope))
}

export function stepsAfterItems(project: Project, state: RunState): ItemRetry {
  const retry: ItemRetry = { items: [], followers: [], dropped: new Set(), reopened: new Set() }
  function drop(id: string): void {
    retry.dropped.add(id)
    state.spans.get(id)?.childIds.forEach(drop)
  }
  for (const stage of state.lists) {
    const items = retry.dropped.has(stage.id) ? [] : failedItemsOf(state, stage)
    if (items.length === 0) continue
    retry.items.push(...items)
    for (const span of lineage(state, stage.id)) {
      retry.reopened.add(span.id)
      const followers = followersOf(project, state, span).filter(({ id }) => !retry.dropped.has(id))
      const firstNew = followers.findIndex((follower) => !keepsItsItems(follower))
      for (const follower of firstNew < 0 ? [] : followers.slice(firstNew)) {
        retry.followers.push(follower)
        drop(follower.id)
      }
    }
  }
  return retry
}

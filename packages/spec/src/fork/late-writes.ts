import type { LateWrite } from '../run/events.ts'
import { lineage, type RunState, type Span } from '../run/run-state.ts'
import { isWithin } from '../run/span-ids.ts'
import type { DataFlow } from './data-flow.ts'

/**
 * What reused calls wrote while the forked step's branch was at work beside them, in the order of writing. A fork's log
 * has those writes before that step, which would otherwise read them too early.
 */
export function lateWrites(original: RunState, fork: RunState, flow: DataFlow, point: Span): LateWrite[] {
  const redone = [...original.spans.keys()].filter((id) => !fork.spans.has(id))
  const writers = [...fork.spans.values()].flatMap((span) => (span.kind === 'tool' && span.variables ? span : []))
  const late = writers
    .sort((a, b) => flow.endOf(a.id) - flow.endOf(b.id))
    .flatMap(({ id: writerId, variables = [] }) => {
      const within = [...lineage(original, point.id)].findLast(({ id }) => !isWithin(writerId, id))?.id
      const until = within && redone.findLast((id) => isWithin(id, within) && flow.startOf(id) < flow.endOf(writerId))
      return within && until ? variables.map(({ id, previous }) => ({ id, previous, within, until })) : []
    })
  return [...(original.forkOf?.lateWrites ?? []), ...late]
}

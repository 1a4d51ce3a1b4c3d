import { agentIdOf, linksOf, type Project } from '@baton/spec'
import { create } from 'zustand'
import type { RouterOutputs } from '../../../base/api/trpc.ts'

type Taken = RouterOutputs['insights']['traffic']['edges']

/** `name` is a tool's name, or a stage's number. */
export const edgeKey = (caller: string, name: string): string => `${caller}/${name}`

/** How often each of the draft's edges was taken. The only edge between two agents keeps its count under a new name. */
export function edgeCounts(project: Project, taken: Taken): Map<string, number> {
  const counts = new Map<string, number>()
  for (const caller of Object.keys(project.agents ?? {})) {
    const links = linksOf(project, caller)
    const leaving = taken.filter(({ callerId }) => callerId === agentIdOf(project, caller))
    for (const { to, name } of links) {
      const isOnly = links.filter((other) => other.to === to).length === 1
      const rows = leaving.filter(
        ({ agentId, link }) => agentId === agentIdOf(project, to) && (isOnly || link === name),
      )
      counts.set(
        edgeKey(caller, name),
        rows.reduce((sum, { count }) => sum + count, 0),
      )
    }
  }
  return counts
}

/** Empty while the overlay is off. */
export const useTrafficStore = create<{ counts?: Map<string, number>; greatest: number }>(() => ({ greatest: 0 }))

import type { Project } from '../../document/project.ts'
import { type Finding, findingAt } from '../finding.ts'
import { teamOf, triggeredAgents } from '../team.ts'

const MAX_LEVELS = 3
const MAX_NAMES = 8

/** Only a delegation adds a level: after a hand-off or a stage, nobody waits to retell the answer. */
export function* deepHierarchies(project: Project): Generator<Finding> {
  const { links, callers, bottomUp } = teamOf(project)
  const triggered = new Set(triggeredAgents(project))
  const deepest = new Map<string, { levels: number; next?: string }>()
  for (const agent of bottomUp) {
    let best: { levels: number; next?: string } = { levels: 1 }
    for (const { kind, to } of links.get(agent) ?? []) {
      const below = deepest.get(to)
      const levels = below ? below.levels + (kind === 'delegation' ? 1 : 0) : 0
      if (levels > best.levels) best = { levels, next: to }
    }
    deepest.set(agent, best)
    if (best.levels <= MAX_LEVELS || (callers.get(agent)?.length && !triggered.has(agent))) continue

    const names = [agent]
    for (let next = best.next; next && names.length <= MAX_NAMES; next = deepest.get(next)?.next) {
      names.push(names.length < MAX_NAMES ? next : '…')
    }
    yield findingAt(['agents', agent], 'deep-hierarchy', {
      message: `Delegation goes ${best.levels} levels deep: ${names.join(' → ')}.`,
      why: 'Each level rewrites the task and retells the answer, so details get lost while waiting time and model calls multiply. Attach the lower agents higher up, or hand off.',
    })
  }
}

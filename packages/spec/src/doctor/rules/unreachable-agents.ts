import type { Project } from '../../document/project.ts'
import { type Finding, findingAt } from '../finding.ts'
import { reach, teamOf, triggeredAgents } from '../team.ts'

/** Of a group that nothing reaches, only the top agent is reported. */
export function* unreachableAgents(project: Project): Generator<Finding> {
  const team = teamOf(project)
  const reached = reach(team, triggeredAgents(project))
  // Without triggers, any agent may be the one to start at. A mistyped name is an error, and likely the cause.
  if (reached.size === 0 || [...reached].some((agent) => !team.links.has(agent))) return
  for (const agent of team.bottomUp.toReversed()) {
    if (reached.has(agent)) continue
    const before = reached.size
    const below = reach(team, [agent], reached).size - before - 1
    const others = below > 0 ? `, or the ${below === 1 ? 'agent' : `${below} agents`} below it` : ''
    yield findingAt(['agents', agent], 'unreachable-agent', {
      message: `No trigger leads to ${agent}${others}.`,
      why: 'It never works in the published project. Attach it to an agent as a tool, give it a trigger, or delete it.',
      fix: below > 0 ? undefined : { label: 'Delete it', removeAgent: agent },
    })
  }
}

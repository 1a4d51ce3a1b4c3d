import { BatonError, describeCycle } from '@baton/spec'
import type { Part } from './read-config.ts'

export interface Member {
  readonly name: string
  readonly part: Part
  /** Replaced, never changed, so that a change shows. */
  subAgents: readonly Member[]
  /** The agents that its own tools lead to. */
  readonly targets: readonly Member[]
}

/** Every agent that `top` can reach, itself first, each with its caller on a shortest way there. */
export type Team = Map<Member, Member | undefined>

function pathTo(team: Team, member: Member): string[] {
  const path: string[] = []
  for (let step: Member | undefined = member; step; step = team.get(step)) path.unshift(step.name)
  return path
}

/** The team that `top` has with these sub-agents. Throws if they lead back to it, or two agents share a name. */
export function teamOf(top: Member, subAgents = top.subAgents): Team {
  const team: Team = new Map([[top, undefined]])
  const byName = new Map([[top.name, top]])
  for (const caller of team.keys()) {
    for (const member of [...(caller === top ? subAgents : caller.subAgents), ...caller.targets]) {
      // A tool's target is older than its agent, so any loop of these links has a sub-agent in it, and is a cycle.
      if (member === top) throw new BatonError('delegation-cycle', describeCycle([...pathTo(team, caller), top.name]))
      if (team.has(member)) continue
      team.set(member, caller)
      const namesake = byName.get(member.name)
      if (namesake) {
        const places = [namesake, member].map((one) => pathTo(team, one).join(' → ')).join(', and ')
        const message = `Two different agents are named "${member.name}": ${places}. Rename one, or use the same agent in both places.`
        throw new BatonError('duplicate-name', message)
      }
      byName.set(member.name, member)
    }
  }
  return team
}

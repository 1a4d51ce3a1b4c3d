import {
  behaviourOf,
  cycleIfAttached,
  describeAgent,
  type Link,
  type Owner,
  type Project,
  toolTarget,
} from '@baton/spec'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { toolsOf } from '../form/tools-of.ts'

export interface Candidate {
  name: string
  summary: string
  isAttached: boolean
  /** The cycle that attaching it would close. */
  cycle?: string[]
}

// Each candidate costs a walk of the hierarchy, and a project can have thousands.
const MAX_CANDIDATES = 50

const rank = ({ cycle, isAttached }: Candidate) => (cycle ? 2 : isAttached ? 1 : 0)

/** The agents whose name, role or description has every word of `search`; those that `owner` can take come first. */
export function findCandidates(project: Project, owner: Owner, search: string, link?: Link['kind']) {
  const attached = new Set(Object.values(toolsOf(project, owner)).map(toolTarget))
  const matches = Object.keys(project.agents ?? {})
    .map((name) => ({ name, summary: describeAgent(project, name) ?? '', isAttached: attached.has(name) }))
    .filter(({ name }) => link !== 'handoff' || owner.section !== 'agents' || name !== owner.name)
    .filter(({ name, summary }) => matchesQuery(`${name} ${behaviourOf(project, name)?.role ?? ''} ${summary}`, search))
  const candidates: Candidate[] = matches
    .slice(0, MAX_CANDIDATES)
    .map((match) => ({ ...match, cycle: cycleIfAttached(project, owner, match.name, link) }))
    .sort((a, b) => rank(a) - rank(b))
  return { candidates, more: matches.length - candidates.length }
}

import { agentTitle, describeCycle, type Link, type Owner } from '@baton/spec'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { Avatar } from '../../base/look/avatar.tsx'
import { lookOf } from '../../base/look/look-of.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { useFlow } from '../steps/flow.ts'
import { SearchList, SearchRow } from '../steps/search-list.tsx'
import { StepFooter } from '../steps/step-footer.tsx'
import { addAgentStep } from './add-agent-step.ts'
import { findCandidates } from './find-candidates.ts'
import type { AgentPlan } from './use-add-agent.tsx'

const SELF: Record<Link['kind'], string> = {
  delegation: 'An agent cannot delegate to itself.',
  handoff: 'An agent cannot hand off to itself.',
  stage: 'A sequence cannot be its own stage.',
}

interface AgentListProps {
  owner: Owner
  link: Link['kind']
  /** What becomes of an agent that is added here. */
  plan: AgentPlan
  onChoose(agent: string): void
}

/** A step that picks the agent at the end of a new link, or goes on to add one. */
export function AgentList({ owner, link, plan, onChoose }: AgentListProps) {
  const flow = useFlow()
  const { project } = flow
  const [search, setSearch] = useState('')
  const { candidates, more } = findCandidates(project, owner, search, link)
  return (
    <>
      <SearchList noun="agents" search={search} onSearch={setSearch} more={more}>
        {candidates.map(({ name, summary, isAttached, cycle }) => (
          <SearchRow
            key={name}
            picture={<Avatar {...lookOf(project, { section: 'agents', name })} />}
            title={agentTitle(project, name)}
            name={name}
            description={summary}
            refusal={cycle && (cycle.length === 2 ? SELF[link] : describeCycle(cycle))}
            badge={isAttached && <Badge tone="tool">Already a tool</Badge>}
            onChoose={() => onChoose(name)}
          />
        ))}
      </SearchList>
      <StepFooter>
        <Button variant="primary" onClick={() => flow.go(addAgentStep(plan))}>
          <Plus aria-hidden />
          Add Agent
        </Button>
      </StepFooter>
    </>
  )
}

import { describeCycle, type Owner } from '@baton/spec'
import { Bot, Plus } from 'lucide-react'
import { useState } from 'react'
import { useDocument } from '../../document/document-store.ts'
import { addAgentStep } from '../../features/dialogs/add-agent-step.ts'
import { type Step, useFlow } from '../../features/dialogs/flow.ts'
import { SearchList, SearchRow } from '../../features/dialogs/search-list.tsx'
import { StepFooter } from '../../features/dialogs/step-footer.tsx'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.tsx'
import { PickRemoteAgent } from '../a2a/pick-remote-agent.tsx'
import { agentToolStep, attachingTo } from './agent-tool-step.tsx'
import { findCandidates } from './find-candidates.ts'

export const pickAgentStep = (owner: Owner): Step => ({
  id: 'pick-agent',
  title: 'Use Agent',
  description: `Choose the agent that ${owner.name} will delegate to, or add a new one.`,
  content: <AgentTabs owner={owner} />,
})

function AgentTabs({ owner }: { owner: Owner }) {
  return (
    <Tabs defaultValue="project" className="flex min-h-0 flex-col">
      <TabsList aria-label="Where the agent is" className="px-5 pb-2">
        <TabsTrigger value="project">Project</TabsTrigger>
        <TabsTrigger value="a2a">A2A</TabsTrigger>
      </TabsList>
      <TabsContent value="project" tabIndex={-1} className="flex min-h-0 flex-col">
        <PickAgent owner={owner} />
      </TabsContent>
      <TabsContent value="a2a" tabIndex={-1} className="flex min-h-0 flex-col">
        <PickRemoteAgent owner={owner} />
      </TabsContent>
    </Tabs>
  )
}

function PickAgent({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const project = useDocument((document) => document)
  const [search, setSearch] = useState('')
  const { candidates, more } = findCandidates(project, owner, search)

  return (
    <>
      <SearchList noun="agents" search={search} onSearch={setSearch} more={more}>
        {candidates.map(({ name, summary, isAttached, cycle }) => (
          <SearchRow
            key={name}
            icon={Bot}
            tone="agent"
            name={name}
            description={summary}
            refusal={cycle && (cycle.length === 2 ? 'An agent cannot delegate to itself.' : describeCycle(cycle))}
            badge={isAttached && <Badge tone="tool">Already a tool</Badge>}
            onChoose={() => flow.go(agentToolStep(owner, name))}
          />
        ))}
      </SearchList>
      <StepFooter>
        <Button variant="primary" onClick={() => flow.go(addAgentStep(attachingTo(owner)))}>
          <Plus aria-hidden />
          Add Agent
        </Button>
      </StepFooter>
    </>
  )
}

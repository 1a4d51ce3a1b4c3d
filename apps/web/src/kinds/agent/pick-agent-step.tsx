import { type Owner, ownerTitle } from '@baton/spec'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../base/ui/tabs.tsx'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import { type Step, useFlow } from '../../fields/steps/flow.ts'
import { PickRemoteAgent } from '../a2a/pick-remote-agent.tsx'
import { agentToolStep, attachingTo } from './agent-tool-step.tsx'

export const pickAgentStep = (owner: Owner): Step => ({
  id: 'pick-agent',
  title: 'Use Agent',
  description: (project) => `Choose the agent that ${ownerTitle(project, owner)} will delegate to, or add a new one.`,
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
  const choose = (agent: string) => flow.go(agentToolStep(owner, agent))
  return <AgentList owner={owner} link="delegation" plan={attachingTo(owner)} onChoose={choose} />
}

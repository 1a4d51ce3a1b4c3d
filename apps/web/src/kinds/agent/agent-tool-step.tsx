import { type AgentTool, agentTitle, MAX_NAME_LENGTH, type Owner, ownerTitle } from '@baton/spec'
import type { AgentPlan } from '../../fields/add-agent/use-add-agent.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { useSpareMemory } from '../tool-form/use-spare-memory.tsx'
import { AgentToolOptions } from './agent-tool-fields.tsx'

const SUFFIX = 'Tool'

export const agentToolName = (agent: string): string => agent.slice(0, MAX_NAME_LENGTH - SUFFIX.length) + SUFFIX

/** The tool form for a new delegation from `owner` to `agent`. */
export const agentToolStep = (owner: Owner, agent: string): Step => ({
  id: `agent-tool/${agent}`,
  title: 'Configure Tool',
  description: (project) =>
    `${ownerTitle(project, owner)} will delegate to ${agentTitle(project, agent)} through this tool.`,
  content: <NewAgentTool owner={owner} agent={agent} />,
})

function NewAgentTool({ owner, agent }: { owner: Owner; agent: string }) {
  return (
    <NewToolForm<AgentTool>
      owner={owner}
      initial={{ kind: 'agent', agent }}
      suggestedName={agentToolName(agent)}
      Options={AgentToolOptions}
      {...useSpareMemory(agent, 'A specialist is told all that it needs in each task.')}
    />
  )
}

/** The plan for an agent that is added in order to become a tool of `owner`. */
export const attachingTo = (owner: Owner): AgentPlan => ({
  caller: owner,
  next: (agent) => agentToolStep(owner, agent),
})

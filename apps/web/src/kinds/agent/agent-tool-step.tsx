import { type AgentTool, MAX_NAME_LENGTH, type Owner } from '@baton/spec'
import type { AgentPlan } from '../../fields/add-agent/use-add-agent.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { AgentToolOptions } from './agent-tool-fields.tsx'

const SUFFIX = 'Tool'

/** The tool form for a new delegation from `owner` to `agent`. */
export const agentToolStep = (owner: Owner, agent: string): Step => ({
  id: `agent-tool/${agent}`,
  title: 'Configure Tool',
  description: `${owner.name} will delegate to ${agent} through this tool.`,
  content: (
    <NewToolForm<AgentTool>
      owner={owner}
      initial={{ kind: 'agent', agent }}
      suggestedName={agent.slice(0, MAX_NAME_LENGTH - SUFFIX.length) + SUFFIX}
      Options={AgentToolOptions}
    />
  ),
})

/** The plan for an agent that is added in order to become a tool of `owner`. */
export const attachingTo = (owner: Owner): AgentPlan => ({
  caller: owner,
  next: (agent) => agentToolStep(owner, agent),
})

import {
  type AgentTool,
  agentTitle,
  deploymentOf,
  MAX_NAME_LENGTH,
  type Owner,
  ownerTitle,
  referencesTo,
  sameData,
} from '@baton/spec'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import type { AgentPlan } from '../../fields/add-agent/use-add-agent.tsx'
import { newMemory } from '../../fields/agent/memory-field.tsx'
import { type Step, useFlow, useKept } from '../../fields/steps/flow.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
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
  const { project } = useFlow()
  const [forgets = true, setForgets] = useKept<boolean>('forgets')
  // It was given a memory for standing alone, which it does no longer.
  const hasSpareMemory =
    sameData(deploymentOf(project, agent)?.memory, newMemory()) && referencesTo(project, 'agents', agent).length === 0
  return (
    <NewToolForm<AgentTool>
      owner={owner}
      initial={{ kind: 'agent', agent }}
      suggestedName={agentToolName(agent)}
      Options={AgentToolOptions}
      alsoEdit={(draft) => hasSpareMemory && forgets && delete deploymentOf(draft, agent)?.memory}
    >
      {hasSpareMemory && (
        <Checkbox
          label={`Turn off the memory of ${agentTitle(project, agent)}`}
          hint="A specialist is told all that it needs in each task."
          checked={forgets}
          onChange={(event) => setForgets(event.target.checked)}
        />
      )}
    </NewToolForm>
  )
}

/** The plan for an agent that is added in order to become a tool of `owner`. */
export const attachingTo = (owner: Owner): AgentPlan => ({
  caller: owner,
  next: (agent) => agentToolStep(owner, agent),
})

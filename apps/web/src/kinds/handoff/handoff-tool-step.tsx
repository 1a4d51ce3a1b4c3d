import { agentTitle, type HandoffTool, type Owner, ownerTitle, suggestName } from '@baton/spec'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import { at } from '../../fields/form/binding.ts'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { type Step, useFlow } from '../../fields/steps/flow.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { useSpareMemory } from '../tool-form/use-spare-memory.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

export function HandoffFields({ tool }: ToolFieldsProps<HandoffTool>) {
  return (
    <SwitchField
      binding={at(tool, 'sticky')}
      label="Sticky"
      hint={`Later messages go straight to ${agentTitle(tool.form.project, tool.value?.agent ?? '')}, until it hands off itself. Otherwise each starts where the conversation began.`}
    />
  )
}

export const handoffToolName = (agent: string): string => suggestName(`to ${agent}`, { style: 'camel', fallback: 'to' })

export const handoffToolStep = (owner: Owner, agent: string): Step => ({
  id: `handoff-tool/${agent}`,
  title: 'Configure Hand-off',
  description: (project) =>
    `${ownerTitle(project, owner)} will hand the conversation to ${agentTitle(project, agent)} through this tool.`,
  content: <NewHandoff owner={owner} agent={agent} />,
})

function NewHandoff({ owner, agent }: { owner: Owner; agent: string }) {
  return (
    <NewToolForm<HandoffTool>
      owner={owner}
      initial={{ kind: 'handoff', agent }}
      suggestedName={handoffToolName(agent)}
      Fields={HandoffFields}
      {...useSpareMemory(agent, 'An agent that takes over uses the memory of the one before it.')}
    />
  )
}

function PickTarget({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const next = (agent: string) => handoffToolStep(owner, agent)
  return (
    <AgentList
      owner={owner}
      link="handoff"
      plan={{ next, isHandedTo: true }}
      onChoose={(agent) => flow.go(next(agent))}
    />
  )
}

export const pickHandoffStep = (owner: Owner): Step => ({
  id: 'pick-handoff',
  title: 'Hand Off to Agent',
  description: (project) =>
    `Choose the agent that will take over from ${ownerTitle(project, owner)}, or add a new one.`,
  content: <PickTarget owner={owner} />,
})

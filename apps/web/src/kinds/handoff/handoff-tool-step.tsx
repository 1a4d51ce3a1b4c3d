import { type HandoffTool, type Owner, suggestName } from '@baton/spec'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import { at } from '../../fields/form/binding.ts'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { type Step, useFlow } from '../../fields/steps/flow.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

export function HandoffFields({ tool }: ToolFieldsProps<HandoffTool>) {
  return (
    <SwitchField
      binding={at(tool, 'sticky')}
      label="Sticky"
      hint={`Later messages go straight to ${tool.value?.agent}, until it hands off itself. Otherwise each starts where the conversation began.`}
    />
  )
}

export const handoffToolStep = (owner: Owner, agent: string): Step => ({
  id: `handoff-tool/${agent}`,
  title: 'Configure Hand-off',
  description: `${owner.name} will hand the conversation to ${agent} through this tool.`,
  content: (
    <NewToolForm<HandoffTool>
      owner={owner}
      initial={{ kind: 'handoff', agent }}
      suggestedName={suggestName(`to ${agent}`, { style: 'camel', fallback: 'to' })}
      Fields={HandoffFields}
    />
  ),
})

function PickTarget({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const next = (agent: string) => handoffToolStep(owner, agent)
  return <AgentList owner={owner} link="handoff" plan={{ next }} onChoose={(agent) => flow.go(next(agent))} />
}

export const pickHandoffStep = (owner: Owner): Step => ({
  id: 'pick-handoff',
  title: 'Hand Off to Agent',
  description: `Choose the agent that will take over from ${owner.name}, or add a new one.`,
  content: <PickTarget owner={owner} />,
})

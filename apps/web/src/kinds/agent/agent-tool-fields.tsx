import { type AgentTool, agentTitle, type HandoffTool, type Owner, updateTool } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { SelectionLink } from '../../fields/form/selection-link.tsx'
import { SwitchField } from '../../fields/form/switch-field.tsx'

export function AgentToolTarget({
  tool,
  owner,
  name,
}: {
  tool: Binding<AgentTool | HandoffTool>
  owner: Owner
  name: string
}) {
  const { form, value } = tool
  if (!value) return null
  return (
    <ReferenceField
      binding={at(tool, 'agent')}
      label="Agent"
      targets={form.project.agents}
      titleOf={(agent) => agentTitle(form.project, agent)}
      link={<SelectionLink to={{ kind: 'agent', name: value.agent }}>Open agent</SelectionLink>}
      onChoose={(agent) =>
        form.edit(`Point ${name} at ${agent}`, (draft) => updateTool(draft, owner, name, name, { ...value, agent }))
      }
    />
  )
}

export function AgentToolOptions({ tool }: { tool: Binding<AgentTool> }) {
  return (
    <SwitchField
      binding={at(tool, 'passContext')}
      label="Pass Agent Context"
      hint="Lets the agent's tools read the context that the run came with. No model ever sees it."
    />
  )
}

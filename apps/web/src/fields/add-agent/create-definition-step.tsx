import { addDefinition, type Definition, suggestName } from '@baton/spec'
import { useSelect } from '../../editor/view/builder-view.ts'
import { DefinitionFields } from '../agent/agent-fields.tsx'
import { nameFault } from '../form/name-fault.ts'
import { type Step, useFlow } from '../steps/flow.ts'
import { StepForm } from '../steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../steps/use-new-entry.ts'
import { useNewName } from '../steps/use-new-name.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import { ADD_AGENT, type AgentPlan } from './use-add-agent.tsx'

/** With a plan, it goes on to make an agent from the definition. */
export const createDefinitionStep = (plan?: AgentPlan): Step => ({
  id: `${ADD_AGENT}/definition`,
  title: 'Create Agent Definition',
  description: 'A pattern for agents. Each one made from it has its own model, memory and parameter values.',
  content: <CreateDefinition plan={plan} />,
})

function CreateDefinition({ plan }: { plan?: AgentPlan }) {
  const flow = useFlow()
  const select = useSelect()
  const { definitions } = flow.project
  const definition = useNewEntry<Definition>(['definitions', NEW_NAME], {})
  const taken = Object.keys(definitions ?? {})
  const { name, field } = useNewName({
    label: 'Definition Name',
    hint: 'How it is listed under Pre-built Agents.',
    suggestion: suggestName(definition.value.role ?? '', { style: 'pascal', fallback: 'agent', taken }),
    faultOf: nameFault(definitions, 'a definition'),
  })

  function create(): void {
    flow.make(
      `Add ${name}`,
      (draft) => addDefinition(draft, name, definition.value),
      plan && configureAgentStep(plan, name),
    )
    if (!plan) select({ kind: 'definition', name })
  }

  return (
    <StepForm submitLabel="Create Definition" onSubmit={create}>
      <DefinitionFields definition={definition} nameField={field} />
    </StepForm>
  )
}

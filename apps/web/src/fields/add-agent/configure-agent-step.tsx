import { type Instance, ownerTitle } from '@baton/spec'
import { InstanceFields } from '../agent/agent-fields.tsx'
import type { Step } from '../steps/flow.ts'
import { StepForm } from '../steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../steps/use-new-entry.ts'
import { ADD_AGENT, type AgentPlan, memoryFor, useAddAgent } from './use-add-agent.tsx'

export const configureAgentStep = (plan: AgentPlan, definition: string): Step => ({
  id: `${ADD_AGENT}/configure/${definition}`,
  title: 'Configure Agent',
  description: (project) =>
    `Its role, instructions and tools come from ${ownerTitle(project, { section: 'definitions', name: definition })}, and follow changes to it.`,
  content: <ConfigureAgent plan={plan} definition={definition} />,
})

function ConfigureAgent({ plan, definition }: { plan: AgentPlan; definition: string }) {
  const instance = useNewEntry<Instance>(['agents', NEW_NAME], { kind: 'instance', definition, ...memoryFor(plan) })
  const { nameField, add } = useAddAgent(plan, definition)
  return (
    <StepForm submitLabel="Add Agent" onSubmit={() => add(instance.value)}>
      <InstanceFields instance={instance} nameField={nameField} />
    </StepForm>
  )
}

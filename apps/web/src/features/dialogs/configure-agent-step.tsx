import type { Instance } from '@baton/spec'
import { InstanceFields } from '../forms/agent-fields.tsx'
import type { Step } from './flow.ts'
import { StepForm } from './step-form.tsx'
import { ADD_AGENT, type AgentPlan, useAddAgent } from './use-add-agent.tsx'
import { NEW_NAME, useNewEntry } from './use-new-entry.ts'

export const configureAgentStep = (plan: AgentPlan, definition: string): Step => ({
  id: `${ADD_AGENT}/configure/${definition}`,
  title: 'Configure Agent',
  description: `Its role, instructions and tools come from ${definition}, and follow changes to it.`,
  content: <ConfigureAgent plan={plan} definition={definition} />,
})

function ConfigureAgent({ plan, definition }: { plan: AgentPlan; definition: string }) {
  const instance = useNewEntry<Instance>(['agents', NEW_NAME], { kind: 'instance', definition })
  const { nameField, add } = useAddAgent(plan, definition)
  return (
    <StepForm submitLabel="Add Agent" onSubmit={() => add(instance.value)}>
      <InstanceFields instance={instance} nameField={nameField} />
    </StepForm>
  )
}

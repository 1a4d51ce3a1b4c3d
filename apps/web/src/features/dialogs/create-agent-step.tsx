import type { PlainAgent } from '@baton/spec'
import { AgentFields } from '../forms/agent-fields.tsx'
import type { Step } from './flow.ts'
import { StepForm } from './step-form.tsx'
import { ADD_AGENT, type AgentPlan, useAddAgent } from './use-add-agent.tsx'
import { NEW_NAME, useNewEntry } from './use-new-entry.ts'

export const createAgentStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/create`,
  title: 'Create Agent',
  description: plan.caller && `It will work for ${plan.caller.name}.`,
  content: <CreateAgent plan={plan} />,
})

function CreateAgent({ plan }: { plan: AgentPlan }) {
  const agent = useNewEntry<PlainAgent>(['agents', NEW_NAME], {})
  const { nameField, add } = useAddAgent(plan, agent.value.role ?? '')
  return (
    <StepForm submitLabel="Create Agent" onSubmit={() => add(agent.value)}>
      <AgentFields agent={agent} nameField={nameField} />
    </StepForm>
  )
}

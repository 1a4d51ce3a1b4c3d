import { ownerTitle, type PlainAgent } from '@baton/spec'
import { AgentFields } from '../agent/agent-fields.tsx'
import type { Step } from '../steps/flow.ts'
import { StepForm } from '../steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../steps/use-new-entry.ts'
import { ADD_AGENT, type AgentPlan, memoryFor, useAddAgent } from './use-add-agent.tsx'

export const createAgentStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/create`,
  title: 'Create Agent',
  description: (project) => (plan.caller ? `It will work for ${ownerTitle(project, plan.caller)}.` : ''),
  content: <CreateAgent plan={plan} />,
})

function CreateAgent({ plan }: { plan: AgentPlan }) {
  const agent = useNewEntry<PlainAgent>(['agents', NEW_NAME], memoryFor(plan))
  const { nameField, add } = useAddAgent(plan, agent.value.role ?? '')
  return (
    <StepForm submitLabel="Create Agent" onSubmit={() => add(agent.value)}>
      <AgentFields agent={agent} nameField={nameField} />
    </StepForm>
  )
}

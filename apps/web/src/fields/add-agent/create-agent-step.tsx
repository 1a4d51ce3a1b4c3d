import type { PlainAgent } from '@baton/spec'
import { DEFAULT_MEMORY } from '@baton/spec'
import { useDocument } from '../../editor/document/document-store.ts'
import { AgentFields } from '../agent/agent-fields.tsx'
import type { Step } from '../steps/flow.ts'
import { StepForm } from '../steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../steps/use-new-entry.ts'
import { ADD_AGENT, type AgentPlan, useAddAgent } from './use-add-agent.tsx'

export const createAgentStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/create`,
  title: 'Create Agent',
  description: plan.caller && `It will work for ${plan.caller.name}.`,
  content: <CreateAgent plan={plan} />,
})

function CreateAgent({ plan }: { plan: AgentPlan }) {
  // The first agent is the one that people talk to.
  const isFirst = useDocument(({ agents = {} }) => Object.keys(agents).length === 0) && !plan.caller
  const agent = useNewEntry<PlainAgent>(
    ['agents', NEW_NAME],
    isFirst ? { memory: { turns: DEFAULT_MEMORY.turns } } : {},
  )
  const { nameField, add } = useAddAgent(plan, agent.value.role ?? '')
  return (
    <StepForm submitLabel="Create Agent" onSubmit={() => add(agent.value)}>
      <AgentFields agent={agent} nameField={nameField} />
    </StepForm>
  )
}

import type { Sequence } from '@baton/spec'
import { SequenceFields } from '../agent/agent-fields.tsx'
import type { Step } from '../steps/flow.ts'
import { StepForm } from '../steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../steps/use-new-entry.ts'
import { ADD_AGENT, type AgentPlan, useAddAgent } from './use-add-agent.tsx'

export const createSequenceStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/sequence`,
  title: 'Create Sequence',
  description: 'It runs agents one after another. It has no model of its own, and can stand wherever an agent can.',
  content: <CreateSequence plan={plan} />,
})

function CreateSequence({ plan }: { plan: AgentPlan }) {
  const sequence = useNewEntry<Sequence>(['agents', NEW_NAME], { kind: 'sequence', stages: [] })
  const { nameField, add } = useAddAgent(plan, 'sequence', 'Sequence')
  return (
    <StepForm submitLabel="Create Sequence" onSubmit={() => add(sequence.value)}>
      <SequenceFields sequence={sequence} nameField={nameField} />
    </StepForm>
  )
}

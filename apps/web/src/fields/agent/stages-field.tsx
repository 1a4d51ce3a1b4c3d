import { agentTitle, cycleIfAttached, type Sequence, type Stage, setStages } from '@baton/spec'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'
import { at, type Binding, fieldPath, ownerAt } from '../form/binding.ts'
import { Group } from '../form/group.tsx'
import { OrderedList } from '../form/ordered-list.tsx'
import { ReferenceField } from '../form/reference-field.tsx'
import { TemplateField } from '../form/template-field.tsx'

export function StagesField({ sequence }: { sequence: Binding<Sequence> }) {
  const { form } = sequence
  const owner = ownerAt(sequence)
  const binding = at(sequence, 'stages')
  const stages = binding.value ?? []
  const { [owner.name]: _, ...others } = form.project.agents ?? {}
  const write = (changed: Stage[]) => form.edit('Change Stages', (draft) => setStages(draft, owner.name, changed))
  const isFree = (name: string) =>
    !stages.some(({ agent }) => agent === name) && !cycleIfAttached(form.project, owner, name, 'stage')
  const next = Object.keys(others).find(isFree) ?? stages.at(-1)?.agent
  const lack = form.problems.find(({ path }) => path === fieldPath(binding))

  return (
    <Group title="Stages" hint="They run in this order. The last one's answer is the sequence's.">
      {lack && (
        <p className="text-sm text-warning">
          {next === undefined ? 'There is no agent yet to be a stage. Add one.' : messageInWords(form.project, lack)}
        </p>
      )}
      <OrderedList
        binding={binding}
        noun="Stage"
        next={next === undefined ? undefined : { agent: next }}
        onChange={write}
      >
        {(stage, index) => (
          <>
            <ReferenceField
              binding={at(stage, 'agent')}
              label="Agent"
              targets={others}
              titleOf={(agent) => agentTitle(form.project, agent)}
              onChoose={(agent) => write(stages.with(index, { ...stage.value, agent }))}
            />
            <TemplateField
              binding={at(stage, 'task')}
              label="Task"
              optional
              placeholder={index === 0 ? 'The message that the sequence got' : `The answer of stage ${index}`}
              names={index === 0 ? ['input'] : ['input', 'previous']}
            />
          </>
        )}
      </OrderedList>
    </Group>
  )
}

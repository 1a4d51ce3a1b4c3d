import { agentTitle, cycleIfAttached, type Sequence, type Stage, setStages, stageScopes } from '@baton/spec'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { withCopilot } from '../copilot/with-copilot.tsx'
import { AddRowButton } from '../form/add-row-button.tsx'
import { at, type Binding, fieldPath, ownerAt } from '../form/binding.ts'
import { Group } from '../form/group.tsx'
import { OrderedList } from '../form/ordered-list.tsx'
import { ReferenceField } from '../form/reference-field.tsx'
import { TemplateField } from '../form/template-field.tsx'
import { NEW_NAME } from '../steps/use-new-entry.ts'
import { ForEachField, listsAfter } from './for-each-field.tsx'

function defaultTask(stages: Stage[], index: number): string {
  if (stages[index]?.forEach) return 'The item'
  if (index === 0) return 'The message that the sequence got'
  return `The ${stages[index - 1]?.forEach ? 'list of answers' : 'answer'} of stage ${index}`
}

function TaskField({ stage, stages, index }: { stage: Binding<Stage>; stages: Stage[]; index: number }) {
  const forEach = stage.value?.forEach
  const list = listsAfter(stage.form.project, stages[index - 1]).find(({ expression }) => expression === forEach)
  const scopes = stageScopes(stages, index).filter((scope) => index > 0 || scope !== 'previous')
  return (
    <TemplateField
      {...withCopilot(at(stage, 'task'), 'Task')}
      optional
      hint={forEach?.includes('rows(') && 'For one column of the row, write {{ item.Column name }}.'}
      placeholder={defaultTask(stages, index)}
      names={[...scopes, ...(list?.fields ?? []).map((name) => `item.${name}`)]}
    />
  )
}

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
  const exists = owner.name !== NEW_NAME

  return (
    <Group title="Stages" hint="They run in this order. The last one's answer is the sequence's.">
      {lack && (
        <p className="text-sm text-warning">
          {next === undefined && !exists
            ? 'There is no agent yet to be a stage. Create the sequence, and then add them.'
            : messageInWords(form.project, lack)}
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
            <ForEachField stage={stage} stages={stages} index={index} />
            <TaskField stage={stage} stages={stages} index={index} />
          </>
        )}
      </OrderedList>
      {exists && (
        <AddRowButton onClick={() => openDialog({ type: 'add-stage', sequence: owner.name, start: 'create' })}>
          Create Agent as Stage
        </AddRowButton>
      )}
    </Group>
  )
}

import {
  behaviourOf,
  DEFAULT_CONCURRENCY,
  forEachNames,
  isRecord,
  MAX_CONCURRENCY,
  type Project,
  referenceTo,
  type Stage,
} from '@baton/spec'
import { Switch } from '../../base/ui/switch.tsx'
import { ExpressionInput } from '../expressions/expression-input.tsx'
import { at, type Binding, problemAt, setValue, typeValue } from '../form/binding.ts'
import { ErrorText } from '../form/error-text.tsx'
import { FieldFindings } from '../form/field-findings.tsx'
import { InsertChip } from '../form/insert-chip.tsx'
import { SwitchField } from '../form/switch-field.tsx'
import { NumberField } from '../form/text-field.tsx'

const fieldsOf = (type: unknown) => (isRecord(type) && isRecord(type.properties) ? type.properties : {})

/** The lists that the stage after `before` can go over, the likeliest first, each with the fields of its items. */
export function listsAfter(project: Project, before: Stage | undefined) {
  const type = before && behaviourOf(project, before.agent)?.responseType
  const answers: [string, unknown][] = before?.forEach
    ? [['previous', { type: 'array', items: type }]]
    : [
        ['previous', type],
        ...Object.entries(fieldsOf(type)).map(([name, field]): [string, unknown] => [
          referenceTo('previous', name),
          field,
        ]),
      ]
  return [
    ...answers.flatMap(([expression, list]) =>
      isRecord(list) && list.type === 'array'
        ? { expression, words: 'From the stage before', fields: Object.keys(fieldsOf(list.items)) }
        : [],
    ),
    { expression: 'rows()', words: 'The rows of the attached table', fields: [] },
    { expression: 'files()', words: 'The attached files', fields: [] },
  ]
}

/** Whether a stage goes over a list, and how. */
export function ForEachField({ stage, stages, index }: { stage: Binding<Stage>; stages: Stage[]; index: number }) {
  const { project } = stage.form
  const list = at(stage, 'forEach')
  const lists = listsAfter(project, stages[index - 1])
  const problem = problemAt(list) ?? (list.value === '' ? 'Choose a list. Until then, the stage runs once.' : undefined)

  function turn(isOn: boolean): void {
    if (!stage.value) return
    const { forEach, concurrency, passFiles, ...once } = stage.value
    setValue(stage, 'For Each', isOn ? { ...once, forEach: lists[0]?.expression } : once)
  }

  return (
    <>
      <Switch
        label="For Each"
        hint="Run the agent once for each item of a list, or row of a table."
        checked={list.value !== undefined}
        onChange={({ target }) => turn(target.checked)}
      />
      {list.value !== undefined && (
        <>
          <div className="flex flex-col gap-1.5">
            <span className="font-medium text-sm">List</span>
            <ExpressionInput
              binding={list}
              label="List"
              names={forEachNames(project, stages, index)}
              invalid={Boolean(problem)}
              onChange={(text) => typeValue(list, 'For Each', text)}
            />
            <ErrorText>{problem}</ErrorText>
            <div className="flex flex-wrap items-center gap-1 text-muted text-sm">
              <span className="me-0.5">Use</span>
              {lists.map(({ expression, words }) => (
                <InsertChip
                  key={expression}
                  title={words}
                  aria-label={`Use ${expression}: ${words}`}
                  onClick={() => setValue(list, 'For Each', expression)}
                >
                  {expression}
                </InsertChip>
              ))}
            </div>
            <FieldFindings at={[list]} />
          </div>
          <NumberField
            binding={at(stage, 'concurrency')}
            label="At a Time"
            placeholder={String(DEFAULT_CONCURRENCY)}
            rule={{ whole: true, range: [1, MAX_CONCURRENCY] }}
          />
          <SwitchField
            binding={at(stage, 'passFiles')}
            label="Pass All Files"
            hint="Otherwise an item gets only the files that it names."
          />
        </>
      )}
    </>
  )
}

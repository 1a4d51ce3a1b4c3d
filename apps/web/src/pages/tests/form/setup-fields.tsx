import { emptyValue, own, type TestSetup, typeOfValue, type Variable } from '@baton/spec'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { countOf } from '../../../base/format/count-of.ts'
import { joinFigures } from '../../../base/format/run-figures.ts'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { SegmentedControl } from '../../../base/ui/segmented-control.tsx'
import { useIsReadOnly } from '../../../editor/document/document-store.ts'
import { assertStorable } from '../../../fields/form/assert-storable.ts'
import { at, type Binding, problemAt, setValue, typeValue } from '../../../fields/form/binding.ts'
import { ErrorText } from '../../../fields/form/error-text.tsx'
import { Fold } from '../../../fields/form/fold.tsx'
import { ParamTypeSelect } from '../../../fields/values/param-type-select.tsx'
import { ValueField } from '../../../fields/values/value-field.tsx'
import { ValueInput } from '../../../fields/values/value-input.tsx'
import { type Choices, NameAdder } from './name-adder.tsx'

type ValueType = Variable['type']

const VALUE_TYPES = ['string', 'number', 'boolean', 'array', 'object'] as const
const ANSWERS = [
  { value: 'approve', label: 'Approve' },
  { value: 'reject', label: 'Reject' },
] as const

export const FIRST_RESULT = 'Done.'

interface EntriesProps<T> {
  binding: Binding<Record<string, T>>
  label: string
  hint: string
  placeholder: string
  choices: Choices
  initial(name: string): T
  /** The controls beside an entry's name, and below it. */
  beside?(entry: Binding<T>, name: string): ReactNode
  below?(entry: Binding<T>, name: string): ReactNode
}

function Entries<T>({ binding, label, hint, placeholder, choices, initial, beside, below }: EntriesProps<T>) {
  const names = Object.keys(binding.value ?? {})
  const entryOf = (name: string) => at(binding, name) as Binding<T>
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="font-medium text-sm">{label}</legend>
      <p className="text-muted text-sm">{hint}</p>
      {names.map((name) => (
        <div key={name} className="flex flex-col gap-1.5 rounded-lg border py-1.5 ps-2.5 pe-1.5">
          <div className="flex items-center gap-1.5">
            <span title={name} className="me-auto truncate font-medium text-sm">
              {choices.titleOf(name)}
            </span>
            {beside?.(entryOf(name), name)}
            <IconButton
              label={`Remove ${name} from ${label}`}
              onClick={() => setValue(entryOf(name), label, undefined)}
            >
              <X />
            </IconButton>
          </div>
          {below?.(entryOf(name), name)}
          <ErrorText>{problemAt(entryOf(name))}</ErrorText>
        </div>
      ))}
      <NameAdder
        label={label}
        placeholder={placeholder}
        choices={choices}
        taken={names}
        onAdd={(name) => setValue(entryOf(name), label, initial(name))}
      />
    </fieldset>
  )
}

/** An entry stays until it is removed, so clearing its value leaves an empty one. */
function EntryValue({ entry, type, label }: { entry: Binding<unknown>; type: ValueType; label: string }) {
  function write(value: unknown): void {
    assertStorable(value, entry.path.length)
    typeValue(entry, label, value ?? emptyValue(type))
  }
  return <ValueInput type={type} label={label} placeholder="Empty" value={entry.value} onChange={write} />
}

interface SetupFieldsProps {
  title: string
  setup: Binding<TestSetup>
  tools: Choices
  /** Those that can ask for approval. */
  gated: Choices
}

/** What a test, or one of its turns, puts in place of people and the outside. */
export function SetupFields({ title, setup, tools, gated }: SetupFieldsProps) {
  const { variables: declared = {} } = setup.form.project
  const approvals = at(setup, 'approvals')
  const results = at(setup, 'results')
  const variables = at(setup, 'variables')
  const context = at(setup, 'context')
  const counted = ({ value = {} }: Binding<object>, noun: string) =>
    Object.keys(value).length > 0 && countOf(Object.keys(value).length, noun)
  const summary = joinFigures(
    counted(approvals, 'approval'),
    counted(results, 'fixed result'),
    counted(variables, 'variable'),
    counted(context, 'context value'),
  )
  // A viewer's folds are all open, and an empty one would only push the message out of sight.
  if (useIsReadOnly() && !summary) return null
  const typeOfVariable = (name: string) => own(declared, name)?.type ?? 'string'
  return (
    <Fold title={title} summary={summary} bindings={[approvals, results, variables]}>
      <Entries
        binding={approvals}
        label="Approvals"
        hint="How the test answers when a tool asks. An approval with no answer fails it."
        placeholder="Answer for a tool…"
        choices={gated}
        initial={() => 'reject' as const}
        beside={(entry, name) => (
          <SegmentedControl
            label={`Answer for ${name}`}
            options={ANSWERS}
            value={entry.value ?? 'reject'}
            onChange={(answer) => setValue(entry, 'Approvals', answer)}
          />
        )}
      />
      <Entries<unknown>
        binding={results}
        label="Fixed Results"
        hint="The tool does not run, and the model gets this instead."
        placeholder="Fix a tool's result…"
        choices={tools}
        initial={() => FIRST_RESULT}
        beside={(entry, name) => (
          <ParamTypeSelect
            label={`Type of the result of ${name}`}
            types={VALUE_TYPES}
            value={typeOfValue(entry.value)}
            onChange={(type) => setValue(entry, 'Fixed Results', emptyValue(type as ValueType))}
          />
        )}
        below={(entry, name) => (
          <EntryValue entry={entry} type={typeOfValue(entry.value)} label={`Result of ${name}`} />
        )}
      />
      {(Object.keys(declared).length > 0 || variables.value) && (
        <Entries<unknown>
          binding={variables}
          label="Variables"
          hint="The values to start from."
          placeholder="Give a variable…"
          choices={{ names: Object.keys(declared), titleOf: (name) => name }}
          initial={(name) => emptyValue(typeOfVariable(name))}
          below={(entry, name) => <EntryValue entry={entry} type={typeOfVariable(name)} label={`Value of ${name}`} />}
        />
      )}
      <ValueField
        binding={context}
        type="object"
        label="Context"
        placeholder="None"
        hint="Values for tools, such as a customer's ID. No model sees them."
      />
    </Fold>
  )
}

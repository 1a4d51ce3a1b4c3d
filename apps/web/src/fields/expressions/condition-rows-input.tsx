import {
  type Comparison,
  type ConditionRow,
  type ConditionRows,
  referenceTo,
  typeOfValue,
  type ValueType,
} from '@baton/spec'
import { X } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { Select } from '../../base/ui/select.tsx'
import { discardUnfinished, type EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { AddRowButton } from '../form/add-row-button.tsx'
import { useRowFocus } from '../form/use-row-focus.ts'
import { NewVariableButton } from '../values/new-variable-button.tsx'
import { ScalarInput } from '../values/scalar-input.tsx'
import { COMPARISON_LABELS, comparisonsFor, fittedRow } from './comparisons.ts'

const MATCHES = [
  { value: 'all', label: 'All' },
  { value: 'any', label: 'Any' },
] as const

interface InputProps<T> {
  /** What can be compared, with its type. */
  subjects: Map<string, ValueType | undefined>
  value: T
  onChange(value: T): void
  /** Where a number that is not valid yet is kept. */
  place: EditPlace | undefined
}

const valuePlace = (place: EditPlace | undefined, number: number) =>
  place && { ...place, label: `Value ${number} of ${place.label}` }

function Row({ subjects, value: row, onChange, place, number }: InputProps<ConditionRow> & { number: number }) {
  const change = (changes: Partial<ConditionRow>) => {
    const wanted = { ...row, ...changes }
    onChange(fittedRow(wanted, subjects.get(wanted.subject)))
  }
  return (
    <div className="flex min-w-0 flex-1 flex-wrap gap-1.5 *:grow">
      <Select
        aria-label={`Variable ${number}`}
        className="basis-32"
        value={row.subject}
        onChange={(event) => change({ subject: event.target.value })}
      >
        {[...new Set([...subjects.keys(), row.subject])].map((subject) => (
          <option key={subject} value={subject}>
            {subject.replace(/^vars\./, '')}
          </option>
        ))}
      </Select>
      <Select
        aria-label={`Comparison ${number}`}
        className="basis-28"
        value={row.comparison}
        onChange={(event) => change({ comparison: event.target.value as Comparison })}
      >
        {[...new Set([...comparisonsFor(subjects.get(row.subject)), row.comparison])].map((comparison) => (
          <option key={comparison} value={comparison}>
            {COMPARISON_LABELS[comparison]}
          </option>
        ))}
      </Select>
      {row.value !== undefined && (
        <div className="min-w-0 basis-32">
          <ScalarInput
            required
            key={typeOfValue(row.value)}
            type={typeOfValue(row.value)}
            label={`Value ${number}`}
            placeholder="Value"
            place={valuePlace(place, number)}
            value={row.value}
            onChange={(value) => onChange({ ...row, value: value as ConditionRow['value'] })}
          />
        </div>
      )}
    </div>
  )
}

export function ConditionRowsInput({ subjects, value: { match, rows }, onChange, place }: InputProps<ConditionRows>) {
  const focus = useRowFocus()
  const write = (changed: ConditionRow[]) => onChange({ match, rows: changed })
  const add = (subject: string, type: ValueType | undefined) => write([...rows, fittedRow({ subject }, type)])
  function remove(index: number): void {
    // Rows are known by their numbers, which change from here on.
    for (let number = index + 1; number <= rows.length; number++) {
      const stale = valuePlace(place, number)
      if (stale) discardUnfinished(stale)
    }
    write(rows.toSpliced(index, 1))
  }
  // A record is seldom compared whole, so a new row starts with a field inside it.
  const names = [...subjects.keys()].sort(
    (a, b) => Number(subjects.get(a) === 'object') - Number(subjects.get(b) === 'object'),
  )
  const next = names.find((name) => !rows.some(({ subject }) => subject === name)) ?? names[0]
  return (
    <div ref={focus.ref} className="flex flex-col gap-1.5">
      {rows.length > 1 && (
        <div className="flex items-center gap-2 text-muted text-sm">
          <SegmentedControl
            label="How many must hold"
            options={MATCHES}
            value={match}
            onChange={(chosen) => onChange({ match: chosen, rows })}
          />
          of these must hold
        </div>
      )}
      {rows.map((row, index) => (
        <div key={index} data-row className="flex items-start gap-0.5">
          <Row
            place={place}
            subjects={subjects}
            number={index + 1}
            value={row}
            onChange={(now) => write(rows.with(index, now))}
          />
          <IconButton
            label={`Remove comparison ${index + 1}`}
            size="xs"
            className="mt-1"
            onClick={() => focus.remove(() => remove(index))}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <div className="flex flex-wrap gap-1">
        {next !== undefined && (
          <AddRowButton onClick={() => focus.add(() => add(next, subjects.get(next)))}>Add Comparison</AddRowButton>
        )}
        <NewVariableButton onCreated={(name, type) => add(referenceTo('vars', name), type)} />
      </div>
    </div>
  )
}

import { CASE_COLUMNS, type CaseHeadings, headingOf } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'

const COLUMNS = {
  message: { label: 'Message', meaning: 'What the customer writes. This is the only column that you need.' },
  name: { label: 'Test Name', meaning: 'What to call the test.' },
  contains: { label: 'Reply Contains', meaning: 'Words that the reply must have. Put | between two phrases.' },
  calls: { label: 'Calls', meaning: 'Tools that must be called, with a comma between two.' },
  judge: { label: 'Judge', meaning: 'What a good reply does, in a sentence. A model checks it.' },
}

export function ColumnGuide() {
  return (
    <div className="text-sm">
      <p className="mb-1.5 font-medium">Give the columns these headings, or pick your own once the file is read</p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1">
        {CASE_COLUMNS.map((column) => (
          <div key={column} className="contents">
            <dt className="font-mono">{column}</dt>
            <dd className="text-muted">{COLUMNS[column].meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

interface ColumnPickerProps {
  /** The file's own headings. */
  columns: string[]
  headings: CaseHeadings
  onChange(headings: CaseHeadings): void
}

export function ColumnPicker({ columns, headings, onChange }: ColumnPickerProps) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">Which column holds what?</legend>
      <div className="grid gap-3 sm:grid-cols-3">
        {CASE_COLUMNS.map((column) => {
          const isNeeded = column === 'message'
          return (
            <Field key={column} label={COLUMNS[column].label} hint={COLUMNS[column].meaning} optional={!isNeeded}>
              <Select
                value={columns.find((name) => name.trim().toLowerCase() === headingOf(column, headings)) ?? ''}
                onChange={({ target }) => onChange({ ...headings, [column]: target.value || null })}
              >
                <option value="" disabled={isNeeded}>
                  {isNeeded ? 'Choose a column' : 'None'}
                </option>
                {columns.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          )
        })}
      </div>
    </fieldset>
  )
}

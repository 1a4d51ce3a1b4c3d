import { useState } from 'react'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import { discardUnfinished, type EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { type Binding, fieldPath, setValue, typeValue } from '../../fields/form/binding.ts'
import { TextField } from '../../fields/form/text-field.tsx'
import { useDraft } from '../../fields/form/use-draft.ts'
import { placeOf } from '../../fields/form/use-typed.ts'
import {
  type CronFields,
  fieldsOf,
  hasTimeOfDay,
  MINUTE_STEPS,
  minuteStep,
  REPEATS,
  type Repeat,
  repeatOf,
  timeOfDay,
  WEEKDAYS,
  withFields,
  withRepeat,
} from './recurrence.ts'

type Option = [value: string, label: string]

interface PartProps {
  fields: CronFields
  /** Where a time that is half typed is kept. */
  place: EditPlace | undefined
  change(changes: Partial<CronFields>): void
}

const CUSTOM = 'custom'
const STEPS = MINUTE_STEPS.map((step): Option => [`*/${step}`, step === 1 ? '1 minute' : `${step} minutes`])
const MINUTES = Array.from({ length: 60 }, (_, minute): Option => [`${minute}`, `${minute} past the hour`])
const DAYS: Option[] = [
  ...Array.from({ length: 28 }, (_, i): Option => [`${i + 1}`, `Day ${i + 1}`]),
  ['L', 'The last day'],
]
const MONDAY_FIRST = ['1', '2', '3', '4', '5', '6', '0']

function PickField(props: {
  label: string
  value: string
  options: Option[]
  field?: string
  onPick(value: string): void
}) {
  return (
    <Field label={props.label}>
      <Select data-field={props.field} value={props.value} onChange={({ target }) => props.onPick(target.value)}>
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  )
}

function TimeOfDay({ fields, place, change }: PartProps) {
  const draft = useDraft({
    value: timeOfDay(fields),
    place,
    show: (time = '') => time,
    parse: (time) => (time ? { value: time } : { error: 'Give the hour and the minute.' }),
    onChange(time = '') {
      const [hour, minute] = time.split(':').map((part) => String(Number(part)))
      change({ hour, minute })
    },
  })
  return (
    <Field label="Time" error={draft.error}>
      <Input type="time" value={draft.shown} onChange={({ target }) => draft.change(target.value)} />
    </Field>
  )
}

function Weekdays({ fields, change }: PartProps) {
  const chosen = fields.weekday.split(',')
  function toggle(toggled: string): void {
    const days = MONDAY_FIRST.filter((day) => chosen.includes(day) !== (day === toggled))
    if (days.length > 0) change({ weekday: days.join(',') })
  }
  return (
    <fieldset className="col-span-full">
      <legend className="mb-1.5 font-medium text-sm">Days</legend>
      <div className="flex flex-wrap gap-x-3 gap-y-1.5">
        {MONDAY_FIRST.map((day) => (
          <Checkbox
            key={day}
            label={WEEKDAYS[Number(day)]?.slice(0, 3)}
            checked={chosen.includes(day)}
            onChange={() => toggle(day)}
          />
        ))}
      </div>
    </fieldset>
  )
}

function Parts({ repeat, ...part }: PartProps & { repeat: Repeat }) {
  const { fields, change } = part
  const pickMinute = (minute: string) => change({ minute })
  return (
    <>
      {repeat === 'minutes' && (
        <PickField label="Interval" value={`*/${minuteStep(fields)}`} options={STEPS} onPick={pickMinute} />
      )}
      {repeat === 'hourly' && (
        <PickField label="Minute" value={`${Number(fields.minute)}`} options={MINUTES} onPick={pickMinute} />
      )}
      {hasTimeOfDay(REPEATS[repeat].sample) && <TimeOfDay {...part} />}
      {repeat === 'weekly' && <Weekdays {...part} />}
      {repeat === 'monthly' && (
        <PickField label="Day" value={fields.day} options={DAYS} onPick={(day) => change({ day })} />
      )}
    </>
  )
}

/** Edits a cron expression through controls where it is a common one, and else as text. */
export function RecurrenceFields({ binding }: { binding: Binding<string> }) {
  const cron = binding.value ?? ''
  // Text that is being typed stays text, even while it happens to be a common expression.
  const [text, setText] = useState<string>()
  const repeat = text === cron ? undefined : repeatOf(cron)
  const place = placeOf(binding, 'Time')

  function choose(choice: string): void {
    if (place) discardUnfinished(place)
    setText(choice === CUSTOM ? cron : undefined)
    if (choice !== CUSTOM) setValue(binding, 'Repeat', withRepeat(cron, choice as Repeat))
  }

  function parseCron(value: string) {
    setText(value)
    return { value }
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <PickField
        label="Repeat"
        field={repeat && fieldPath(binding)}
        value={repeat ?? CUSTOM}
        options={[
          ...Object.entries(REPEATS).map(([key, { label }]): Option => [key, label]),
          [CUSTOM, 'Custom (cron)'],
        ]}
        onPick={choose}
      />
      {repeat ? (
        <Parts
          repeat={repeat}
          place={place}
          fields={fieldsOf(cron)}
          change={(changes) => typeValue(binding, 'Schedule', withFields(cron, changes))}
        />
      ) : (
        <div className="col-span-full">
          <TextField
            binding={binding}
            label="Cron Expression"
            hint="Minute, hour, day of the month, month and weekday."
            placeholder="30 9 * * 1-5"
            parse={parseCron}
            input={{ dir: 'ltr', spellCheck: false, maxLength: 500, className: 'font-mono' }}
          />
        </div>
      )}
    </div>
  )
}

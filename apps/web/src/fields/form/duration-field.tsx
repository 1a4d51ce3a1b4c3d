import { Field } from '../../base/ui/field.tsx'
import { LiveInput } from '../../base/ui/live-text.tsx'
import { Select } from '../../base/ui/select.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from './binding.ts'
import { parseNumber } from './parse-number.ts'
import { type Parsed, useDraft } from './use-draft.ts'
import { placeOf } from './use-typed.ts'

/** The seconds in each, largest first. */
const UNITS = Object.entries({ days: 86_400, hours: 3_600, minutes: 60, seconds: 1 })

interface Duration {
  amount: string
  unit: number
}

function show(seconds: number | undefined, emptyUnit: number): Duration {
  if (seconds === undefined) return { amount: '', unit: emptyUnit }
  const unit = UNITS.find(([, size]) => seconds % size === 0)?.[1] ?? 1
  return { amount: String(seconds / unit), unit }
}

interface DurationFieldProps {
  /** In seconds. */
  binding: Binding<number>
  label: string
  hint: string
  placeholder: string
  /** The seconds in the unit that is chosen while it is empty. */
  emptyUnit?: number
  maxDays: number
}

export function DurationField({ binding, label, hint, placeholder, emptyUnit = 3_600, maxDays }: DurationFieldProps) {
  function parse({ amount, unit }: Duration): Parsed<number> {
    const parsed = parseNumber(amount, { positive: true })
    if (parsed.error !== undefined || parsed.value === undefined) return parsed
    // 1.1 hours are 3960.0000000000005 seconds.
    const value = Number((parsed.value * unit).toPrecision(12))
    return value > maxDays * 86_400 ? { error: `Enter at most ${maxDays} days.` } : { value }
  }
  const { shown, error, change } = useDraft({
    value: binding.value,
    place: placeOf(binding, label),
    show: (seconds) => show(seconds, emptyUnit),
    parse,
    onChange: (value) => typeValue(binding, label, value),
  })

  return (
    <Field label={label} optional hint={hint} error={error ?? problemAt(binding)}>
      <div className="grid grid-cols-2 gap-2">
        <LiveInput
          data-field={fieldPath(binding)}
          inputMode="decimal"
          placeholder={placeholder}
          value={shown.amount}
          onChange={(event) => change({ ...shown, amount: event.target.value })}
        />
        <Select
          // The Field's id belongs to the amount.
          id={undefined}
          aria-label="Unit"
          value={shown.unit}
          onChange={(event) => change({ ...shown, unit: Number(event.target.value) })}
        >
          {UNITS.toReversed().map(([name, size]) => (
            <option key={name} value={size}>
              {name}
            </option>
          ))}
        </Select>
      </div>
    </Field>
  )
}

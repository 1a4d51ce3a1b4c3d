import { valueNameOf } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { LiveInput } from '../../base/ui/live-text.tsx'
import { type Binding, fieldPath, problemAt, setValue, typeValue } from './binding.ts'
import { type Parsed, useDraft } from './use-draft.ts'
import { placeOf } from './use-typed.ts'
import { useValueSwitch } from './use-value-switch.tsx'
import { ValueSelect } from './value-select.tsx'

export interface ListFieldProps<T> {
  binding: Binding<T[]>
  label: string
  hint: string
  optional?: boolean
}

/** A file may name values beside typed items. They stay as they are, and `parse` gets the rest. */
function parseBesideValues<T>(text: string, parse: (text: string) => Parsed<T[]>): Parsed<T[]> {
  const parts = text.split(',')
  const named = parts.map((part) => part.trim()).filter(valueNameOf) as T[]
  const typed = parse(parts.filter((part) => !valueNameOf(part.trim())).join(','))
  return typed.error === undefined && named.length > 0 ? { value: [...(typed.value ?? []), ...named] } : typed
}

/** A short list of settings on one line, with commas. A named value may stand for it, unless it `isTypedOnly`. */
export function ListField<T extends string | number>({
  binding,
  parse,
  placeholder,
  isTypedOnly,
  ...field
}: ListFieldProps<T> & { placeholder: string; isTypedOnly?: boolean; parse(text: string): Parsed<T[]> }) {
  const { shown, error, change } = useDraft({
    value: binding.value,
    place: placeOf(binding, field.label),
    show: (items) => items?.join(', ') ?? '',
    parse: (text) => parseBesideValues(text, parse),
    onChange: (items) => typeValue(binding, field.label, items),
  })
  const { select, toggle } = useValueSwitch(field.label, binding.value?.join(', '), (text) => {
    const parsed = parseBesideValues(text, parse)
    setValue(binding, field.label, parsed.error === undefined ? parsed.value : undefined)
  })
  return (
    <Field {...field} action={!isTypedOnly && toggle} error={error ?? problemAt(binding)}>
      {select ? (
        <ValueSelect data-field={fieldPath(binding)} {...select} />
      ) : (
        <LiveInput
          data-field={fieldPath(binding)}
          dir="ltr"
          spellCheck={false}
          placeholder={placeholder}
          value={shown}
          onChange={(event) => change(event.target.value)}
        />
      )}
    </Field>
  )
}

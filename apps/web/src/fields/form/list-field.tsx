import { Field } from '../../base/ui/field.tsx'
import { LiveInput } from '../../base/ui/live-text.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from './binding.ts'
import { type Parsed, useDraft } from './use-draft.ts'
import { placeOf } from './use-typed.ts'

export interface ListFieldProps<T> {
  binding: Binding<T[]>
  label: string
  hint: string
  optional?: boolean
}

/** A short list on one line, with commas. */
export function ListField<T>({
  binding,
  parse,
  placeholder,
  ...field
}: ListFieldProps<T> & { placeholder: string; parse(text: string): Parsed<T[]> }) {
  const { shown, error, change } = useDraft({
    value: binding.value,
    place: placeOf(binding, field.label),
    show: (items) => items?.join(', ') ?? '',
    parse,
    onChange: (items) => typeValue(binding, field.label, items),
  })
  return (
    <Field {...field} error={error ?? problemAt(binding)}>
      <LiveInput
        data-field={fieldPath(binding)}
        dir="ltr"
        spellCheck={false}
        placeholder={placeholder}
        value={shown}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  )
}

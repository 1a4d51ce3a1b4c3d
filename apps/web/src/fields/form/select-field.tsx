import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { fieldPath, problemAt, setValue, type ValueBinding } from './binding.ts'
import { FieldFindings } from './field-findings.tsx'

interface SelectFieldProps<T extends string> {
  binding: ValueBinding<T>
  label: string
  /** The hint is shown while its option is chosen. */
  options: Record<T, { label: string; hint?: string }>
  /** What leaving the key out means. That value is never written. */
  fallback?: NoInfer<T>
}

export function SelectField<T extends string>({ binding, label, options, fallback }: SelectFieldProps<T>) {
  const values = Object.keys(options) as T[]
  const value = binding.value ?? fallback ?? (values[0] as T)
  return (
    <>
      <Field label={label} hint={options[value].hint} error={problemAt(binding)}>
        <Select
          data-field={fieldPath(binding)}
          value={value}
          onChange={({ target }) =>
            setValue(binding, label, target.value === fallback ? undefined : values[target.selectedIndex])
          }
        >
          {values.map((option) => (
            <option key={option} value={option}>
              {options[option].label}
            </option>
          ))}
        </Select>
      </Field>
      <FieldFindings at={[binding]} />
    </>
  )
}

import { Checkbox } from '../../base/ui/checkbox.tsx'
import { type Binding, fieldPath, problemAt, setValue } from '../../fields/form/binding.ts'
import { ErrorText } from '../../fields/form/error-text.tsx'

interface ChecklistFieldProps<T extends string> {
  binding: Binding<T[]>
  label: string
  /** As a sentence has them. */
  options: Record<T, string>
  /** Set if leaving the key out means all. */
  isAllByDefault?: boolean
}

export function ChecklistField<T extends string>({ binding, label, options, isAllByDefault }: ChecklistFieldProps<T>) {
  const all = Object.keys(options) as T[]
  const chosen = binding.value ?? (isAllByDefault ? all : [])
  const error = problemAt(binding)

  function toggle(option: T, isOn: boolean): void {
    const next = all.filter((each) => (each === option ? isOn : chosen.includes(each)))
    setValue(binding, label, isAllByDefault && next.length === all.length ? undefined : next)
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-1.5">
        {all.map((option, index) => (
          <Checkbox
            key={option}
            data-field={index === 0 ? fieldPath(binding) : undefined}
            aria-invalid={error ? true : undefined}
            label={options[option].charAt(0).toUpperCase() + options[option].slice(1)}
            checked={chosen.includes(option)}
            onChange={({ target }) => toggle(option, target.checked)}
          />
        ))}
      </div>
      <ErrorText>{error}</ErrorText>
    </fieldset>
  )
}

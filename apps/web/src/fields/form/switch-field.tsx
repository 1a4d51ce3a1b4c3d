import { Switch } from '../../base/ui/switch.tsx'
import { type Binding, fieldPath, setValue } from './binding.ts'

interface SwitchFieldProps {
  binding: Binding<boolean>
  label: string
  hint: string
  /** What leaving the key out means. That value is never written. */
  fallback?: boolean
}

export function SwitchField({ binding, label, hint, fallback = false }: SwitchFieldProps) {
  return (
    <Switch
      data-field={fieldPath(binding)}
      label={label}
      hint={hint}
      checked={binding.value ?? fallback}
      onChange={({ target }) => setValue(binding, label, target.checked === fallback ? undefined : target.checked)}
    />
  )
}

import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { type RenameOptions, useRename } from './use-rename.ts'

export function RenameField({ label, hint, ...options }: RenameOptions & { label: string; hint?: string }) {
  const { input, error } = useRename(options)
  return (
    <Field label={label} hint={hint} error={error}>
      <Input {...input} />
    </Field>
  )
}

import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { useSelection } from '../../editor/view/builder-view.ts'
import { selectionPath } from '../../editor/view/selection.ts'
import { type RenameOptions, useRename } from './use-rename.ts'

export function RenameField({ label, hint, ...options }: RenameOptions & { label: string; hint?: string }) {
  const selection = useSelection()
  // A connection's form has one for each operation, so the name is part of the place.
  const place = selection && { path: selectionPath(selection), label: `${label} of ${options.name}` }
  const { input, error } = useRename({ ...options, place })
  return (
    <Field label={label} hint={hint} error={error}>
      <Input {...input} />
    </Field>
  )
}

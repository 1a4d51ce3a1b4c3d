import { VALUE_NAME, VALUE_NAME_RULE } from '@baton/spec'
import type { ReactNode } from 'react'
import { trpcClient } from '../../base/api/trpc.ts'
import { FormDialog } from './form-dialog.tsx'
import { LongTextField, TextField } from './text-field.tsx'
import { useNamedForm } from './use-named-form.ts'
import { refreshValues, useValues } from './use-values.ts'

interface ValueDialogProps {
  initial?: { name?: string; value?: string }
  /** Whether the value named in `initial` exists, and is being changed. */
  changes?: boolean
  onSaved?(name: string): void
  onClose(): void
  children?: ReactNode
}

const nameOf = (typed: string) => typed.trim().replace(/[\s-]+/g, '_')

export function ValueDialog({ initial, changes = false, onSaved, onClose, children }: ValueDialogProps) {
  const { data: values = [] } = useValues()
  function nameFault(name: string): string | undefined {
    if (!VALUE_NAME.test(name)) return VALUE_NAME_RULE
    return values.some((listed) => listed.name === name) ? `There is a value named ${name} already.` : undefined
  }
  const form = useNamedForm({
    initial: { name: initial?.name ?? '', value: initial?.value ?? '' },
    exists: changes,
    nameOf,
    nameFault,
    async save(named) {
      await trpcClient.values.set.mutate(named)
      await refreshValues()
    },
    onSaved,
    onClose,
  })
  return (
    <FormDialog
      form={form}
      title={changes ? `Change ${initial?.name}` : 'Add value'}
      description="A value is not secret: every project can use it, and its members can read it. Keep keys and passwords in secrets."
      submitLabel="Save value"
      onClose={onClose}
    >
      {!changes && (
        <TextField
          binding={form.field('name')}
          label="Value Name"
          hint="A project holds only this name, so each server can give it another value."
          placeholder="SHOP_URL"
          input={{ spellCheck: false }}
        />
      )}
      <LongTextField
        binding={form.field('value')}
        label="On This Server"
        rows={1}
        hint={changes && 'Live versions use the new value at once.'}
      />
      {children}
    </FormDialog>
  )
}

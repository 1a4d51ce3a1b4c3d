import { trpcClient } from '../../api/trpc.ts'
import { Field } from '../../ui/field.tsx'
import { Input } from '../../ui/input.tsx'
import { toast } from '../../ui/toast.tsx'
import { FormDialog } from './form-dialog.tsx'
import { NewPasswordField } from './new-password-field.tsx'

async function changePassword(field: (name: string) => string): Promise<undefined> {
  await trpcClient.session.changePassword.mutate({ currentPassword: field('current'), newPassword: field('password') })
  toast.success('Your password is changed, and your other sessions have ended.')
}

export function PasswordDialog({ onClose }: { onClose(): void }) {
  return (
    <FormDialog title="Change password" submitLabel="Change password" onSubmit={changePassword} onClose={onClose}>
      <Field label="Current password">
        <Input name="current" type="password" autoComplete="current-password" required />
      </Field>
      <NewPasswordField label="New password" />
    </FormDialog>
  )
}

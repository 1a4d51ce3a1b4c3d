import { trpcClient } from '../../base/api/trpc.ts'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { NewPasswordField } from '../../fields/form/new-password-field.tsx'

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

import { trpcClient } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { NewPasswordField } from '../../fields/form/new-password-field.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'

export function PasswordDialog({ onClose }: { onClose(): void }) {
  const form = useRequestForm({
    initial: { currentPassword: '', newPassword: '' },
    async send(passwords) {
      await trpcClient.session.changePassword.mutate(passwords)
      toast.success('Your password is changed, and your other sessions have ended.')
      onClose()
    },
  })
  return (
    <FormDialog waits form={form} title="Change password" submitLabel="Change password" onClose={onClose}>
      <TextField
        binding={form.field('currentPassword')}
        label="Current password"
        input={{ name: 'current', type: 'password', autoComplete: 'current-password', required: true }}
      />
      <NewPasswordField binding={form.field('newPassword')} label="New password" />
    </FormDialog>
  )
}

import { CircleUser, KeyRound, LogOut } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { useUser } from '../../api/session.ts'
import { trpcClient } from '../../api/trpc.ts'
import { flushDocument } from '../../document/document-store.ts'
import { Field } from '../../ui/field.tsx'
import { IconButton } from '../../ui/icon-button.tsx'
import { Input } from '../../ui/input.tsx'
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu.tsx'
import { toast } from '../../ui/toast.tsx'
import { FormDialog } from './form-dialog.tsx'
import { NewPasswordField } from './new-password-field.tsx'

async function signOut(): Promise<void> {
  try {
    // What cannot be saved stays in the browser for the next visit.
    await flushDocument().catch(() => {})
    await trpcClient.session.signOut.mutate()
    location.assign('/')
  } catch (error) {
    toast.error('You are still signed in', { description: errorMessage(error) })
  }
}

async function changePassword(field: (name: string) => string): Promise<undefined> {
  await trpcClient.session.changePassword.mutate({ currentPassword: field('current'), newPassword: field('password') })
  toast.success('Your password is changed, and your other sessions have ended.')
}

export function UserMenu() {
  const user = useUser()
  const [isChanging, setChanging] = useState(false)
  if (!user) return null
  return (
    <>
      <Menu
        trigger={
          <IconButton label="Your account" size="md">
            <CircleUser />
          </IconButton>
        }
      >
        <div className="max-w-64 px-2 py-1.5">
          <p className="truncate font-semibold">{user.name}</p>
          <p className="truncate text-muted text-sm">{user.email}</p>
        </div>
        <MenuSeparator />
        {user.hasPassword && (
          <MenuItem icon={<KeyRound />} onSelect={() => setChanging(true)}>
            Change password
          </MenuItem>
        )}
        <MenuItem icon={<LogOut />} onSelect={signOut}>
          Sign out
        </MenuItem>
      </Menu>
      {isChanging && (
        <FormDialog
          title="Change password"
          submitLabel="Change password"
          onSubmit={changePassword}
          onClose={() => setChanging(false)}
        >
          <Field label="Current password">
            <Input name="current" type="password" autoComplete="current-password" required />
          </Field>
          <NewPasswordField label="New password" />
        </FormDialog>
      )}
    </>
  )
}

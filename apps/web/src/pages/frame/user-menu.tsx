import { CircleUser, KeyRound, LogOut } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useUser } from '../../base/api/session.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { onDemand } from '../../base/browser/on-demand.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuItem, MenuLabel, MenuRadioGroup, MenuRadioItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useTheme } from '../../base/ui/use-theme.ts'
import { flushDocument } from '../../editor/document/document-store.ts'
import { THEME_CHOICES } from './theme-choices.tsx'

const PasswordDialog = onDemand(() => import('./password-dialog.tsx'), 'PasswordDialog')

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

export function UserMenu() {
  const user = useUser()
  const [isChanging, setChanging] = useState(false)
  const { choice, choose } = useTheme()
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
        <MenuLabel>Theme</MenuLabel>
        <MenuRadioGroup value={choice}>
          {THEME_CHOICES.map(({ value, label, icon }) => (
            <MenuRadioItem key={value} value={value} icon={icon} onSelect={() => choose(value)}>
              {label}
            </MenuRadioItem>
          ))}
        </MenuRadioGroup>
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
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  )
}

import { Link } from '@tanstack/react-router'
import { Inbox, Monitor, Moon, Settings, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHasRole } from '../../base/api/session.ts'
import { countOf } from '../../base/format/count-of.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuRadioGroup, MenuRadioItem } from '../../base/ui/menu.tsx'
import { useTheme } from '../../base/ui/use-theme.ts'
import { useWaitingCount } from './use-waiting-count.ts'
import { UserMenu } from './user-menu.tsx'

function InboxLink() {
  const count = useWaitingCount()
  if (!count) {
    return (
      <IconButton asChild label="Approvals" size="md" className="[&:has(+div)]:-me-2">
        <Link to="/approvals">
          <Inbox />
        </Link>
      </IconButton>
    )
  }
  return (
    <Link
      to="/approvals"
      className="flex h-6.5 items-center gap-1.5 whitespace-nowrap rounded-full border border-warning-line bg-warning-soft px-2.5 font-medium text-sm text-warning tabular-nums hover:border-warning-solid"
    >
      <Inbox aria-hidden className="size-3.5" />
      {countOf(count, 'approval')} waiting
    </Link>
  )
}

const THEMES = [
  { value: 'system', label: 'System', icon: <Monitor /> },
  { value: 'light', label: 'Light', icon: <Sun /> },
  { value: 'dark', label: 'Dark', icon: <Moon /> },
] as const

function ThemeMenu() {
  const { choice, theme, choose } = useTheme()
  return (
    <Menu
      trigger={
        <IconButton label="Theme" size="md">
          {theme === 'dark' ? <Moon /> : <Sun />}
        </IconButton>
      }
    >
      <MenuRadioGroup value={choice}>
        {THEMES.map(({ value, label, icon }) => (
          <MenuRadioItem key={value} value={value} icon={icon} onSelect={() => choose(value)}>
            {label}
          </MenuRadioItem>
        ))}
      </MenuRadioGroup>
    </Menu>
  )
}

interface AppHeaderProps {
  /** Takes the place of the product's name. */
  left?: ReactNode
  center?: ReactNode
  right?: ReactNode
}

export function AppHeader({ left, center, right }: AppHeaderProps) {
  const decides = useHasRole('builder', 'approver')
  const builds = useHasRole('builder')
  return (
    <header className="grid h-12 shrink-0 grid-cols-[minmax(0,1fr)_auto_1fr] items-center gap-4 border-b bg-surface px-3">
      <div className="flex min-w-0 items-center gap-3">
        <Link to="/" aria-label="Baton home" className="flex shrink-0 items-center gap-2.5 rounded-md font-semibold">
          <img src="/favicon.svg" alt="" className="size-6.5" />
          {!left && 'Baton'}
        </Link>
        {left}
      </div>
      <div className="flex items-center gap-1">{center}</div>
      <div className="flex items-center justify-end gap-2">
        {decides && <InboxLink />}
        {right}
        <div className="flex items-center">
          {builds && (
            <IconButton asChild label="Settings" size="md">
              <Link to="/settings">
                <Settings />
              </Link>
            </IconButton>
          )}
          <ThemeMenu />
          <UserMenu />
        </div>
      </div>
    </header>
  )
}

import { Link } from '@tanstack/react-router'
import { Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHasRole } from '../../base/api/session.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { InboxLink } from './inbox-link.tsx'
import { ThemeMenu } from './theme-menu.tsx'
import { UserMenu } from './user-menu.tsx'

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

import { Link } from '@tanstack/react-router'
import { Inbox, Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHasRole } from '../../base/api/session.ts'
import { useTitleCount } from '../../base/browser/use-page-title.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { HelpMenu } from './help-menu.tsx'
import { useWaitingCount } from './use-waiting-count.ts'
import { UserMenu } from './user-menu.tsx'

function InboxLink() {
  const { count, approvals, conversations } = useWaitingCount()
  useTitleCount(count)
  const noun = conversations === 0 ? 'approval' : approvals === 0 ? 'conversation' : 'request'
  if (!count) {
    return (
      <IconButton asChild label="Inbox" size="md">
        <Link to="/approvals">
          <Inbox />
        </Link>
      </IconButton>
    )
  }
  return (
    <Link
      to="/approvals"
      className="me-1 flex h-6.5 items-center gap-1.5 whitespace-nowrap rounded-full border border-warning-line bg-warning-soft px-2.5 font-medium text-sm text-warning tabular-nums hover:border-warning-solid"
    >
      <Inbox aria-hidden className="size-3.5" />
      <span>
        {count} <span className="max-2xl:sr-only">{count === 1 ? noun : `${noun}s`} </span>
        <span className="max-xl:sr-only">waiting</span>
      </span>
    </Link>
  )
}

interface AppHeaderProps {
  /** Takes the place of the product's name. */
  left?: ReactNode
  center?: ReactNode
  /** Who else is on this page. */
  people?: ReactNode
  right?: ReactNode
}

/** On a phone, `left` and `right` have the first row, and `center` shares a second with the icons. */
export function AppHeader({ left, center, people, right }: AppHeaderProps) {
  const decides = useHasRole('builder', 'approver')
  const builds = useHasRole('builder')
  return (
    <header className="flex shrink-0 grid-cols-[minmax(0,1fr)_auto_1fr] flex-wrap items-center border-b bg-surface px-3 md:grid md:h-12 md:gap-4">
      <div className="flex h-12 min-w-0 flex-1 basis-32 items-center gap-3">
        <Link to="/" aria-label="Baton home" className="flex shrink-0 items-center gap-2.5 rounded-md font-semibold">
          <img src="/favicon.svg" alt="" className="size-6.5" />
          {!left && 'Baton'}
        </Link>
        {left}
      </div>
      {center && <div className="order-1 basis-full md:hidden" />}
      <div className="flex items-center gap-1 max-md:order-2 max-md:h-10 max-md:grow max-md:basis-24 max-md:overflow-x-auto max-md:mask-r-from-85% max-md:pe-8 max-md:*:gap-0 max-md:empty:hidden max-md:[&_a]:px-1.5">
        {center}
      </div>
      <div className="contents items-center justify-end gap-2 md:flex">
        {people}
        <div className={`flex items-center max-md:order-2 ${right ? '' : 'md:-me-2'}`}>
          {decides && <InboxLink />}
          <HelpMenu />
        </div>
        {right && <div className="ms-auto flex items-center gap-2 md:contents">{right}</div>}
        <div className="flex items-center max-md:order-2">
          {builds && (
            <IconButton asChild label="Settings" size="md">
              <Link to="/settings">
                <Settings />
              </Link>
            </IconButton>
          )}
          <UserMenu />
        </div>
      </div>
    </header>
  )
}

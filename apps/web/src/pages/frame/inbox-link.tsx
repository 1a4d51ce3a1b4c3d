import { Link } from '@tanstack/react-router'
import { Inbox } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { useWaitingCount } from './use-waiting-count.ts'

export function InboxLink() {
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

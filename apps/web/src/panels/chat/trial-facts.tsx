import { BookUser } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { CustomerFacts } from '../memory/customer-facts.tsx'

const TITLE = 'Remembered of you'

/** What the draft has remembered in Agent Chat. */
export function TrialFacts() {
  return (
    <Popover
      label={TITLE}
      align="end"
      className="w-80"
      trigger={
        <IconButton label={TITLE}>
          <BookUser />
        </IconButton>
      }
    >
      <CustomerFacts title={TITLE} />
      <p className="mt-2 border-t pt-2 text-muted text-sm">
        This project's builders are one trial customer here, apart from all real ones. New Chat keeps these facts.
      </p>
    </Popover>
  )
}

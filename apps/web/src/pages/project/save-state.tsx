import { useState } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'
import { type UnfinishedEdit, useUnfinishedEdits } from '../../editor/unfinished/unfinished-edits.ts'
import { useFocusRequest } from '../../editor/view/focus-request.ts'

const UnfinishedList = onDemand(() => import('./unfinished-list.tsx'), 'UnfinishedList')

const SAVE_LABELS = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' }

function Unfinished({ edits }: { edits: UnfinishedEdit[] }) {
  const [isOpen, setOpen] = useState(false)
  const focusRequest = useFocusRequest()
  return (
    <Popover
      label="Unfinished fields"
      open={isOpen}
      onOpenChange={setOpen}
      onCloseAutoFocus={(event) => focusRequest && event.preventDefault()}
      className="w-96"
      trigger={
        <button type="button" className="rounded-sm font-medium text-warning hover:underline">
          {countOf(edits.length, 'field')} not saved
        </button>
      }
    >
      <UnfinishedList edits={edits} onLeave={() => setOpen(false)} />
    </Popover>
  )
}

export function SaveState() {
  const status = useProjectStatus((state) => state.status)
  const unfinished = useUnfinishedEdits()
  if (useIsReadOnly()) return <Badge>Read-only</Badge>
  return (
    // Not announced: it changes with every pause in the typing, and a failure has an alert of its own.
    <span
      role="status"
      aria-label="Save state"
      aria-live="off"
      className={`shrink-0 text-sm ${status === 'failed' ? 'font-medium text-danger' : 'text-subtle'}`}
    >
      {status === 'saved' && unfinished.length > 0 ? <Unfinished edits={unfinished} /> : SAVE_LABELS[status]}
    </span>
  )
}

import { setDismissed } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useFindings } from '../../editor/problems/findings-store.ts'
import { ProblemList } from '../../editor/problems/problem-list.tsx'
import { FindingDetails } from '../../fields/form/finding-details.tsx'
import type { PopoverControls } from './problems-popover.tsx'

/** The doctor's warnings, and those that were dismissed. */
export function WarningList({ close, follow, holdFocus }: PopoverControls) {
  const { open, dismissed } = useFindings()
  return (
    <>
      {open.length > 0 && (
        <ProblemList
          label="Warnings"
          problems={open}
          onFollow={follow}
          details={(finding) => <FindingDetails finding={finding} onAct={holdFocus} onOpenTrace={close} />}
        />
      )}
      {dismissed.length > 0 && (
        <details open={open.length === 0} className="not-first:mt-1 not-first:border-t not-first:pt-1">
          <summary className="cursor-pointer rounded-md px-2 py-1.5 text-muted text-sm hover:bg-hover">
            Dismissed as intended ({dismissed.length})
          </summary>
          <ProblemList
            label="Dismissed"
            problems={dismissed}
            onFollow={follow}
            details={(finding) => (
              <Button
                size="sm"
                onClick={() => {
                  holdFocus()
                  tryEdit('Restore Warning', (draft) => setDismissed(draft, finding, false))
                }}
              >
                Restore
              </Button>
            )}
          />
        </details>
      )}
    </>
  )
}

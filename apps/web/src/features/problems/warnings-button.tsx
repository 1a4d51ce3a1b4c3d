import { setDismissed } from '@baton/spec'
import { TriangleAlert } from 'lucide-react'
import { Button } from '../../ui/button.tsx'
import { countOf } from '../builder/count-of.ts'
import { tryEdit } from '../builder/try-edit.ts'
import { FindingDetails } from './finding-details.tsx'
import { useFindings } from './findings-store.ts'
import { ProblemList } from './problem-list.tsx'
import { ProblemsPopover } from './problems-popover.tsx'

export function WarningsButton() {
  const { open, dismissed } = useFindings()
  if (open.length + dismissed.length === 0) return null
  const trigger =
    open.length > 0 ? (
      <Button size="sm" className="border-warning-line bg-warning-soft text-warning hover:bg-warning-soft">
        <TriangleAlert />
        {countOf(open.length, 'warning')}
      </Button>
    ) : (
      <Button size="sm" variant="ghost" className="bg-canvas font-normal">
        {dismissed.length} dismissed
      </Button>
    )
  return (
    <ProblemsPopover trigger={trigger}>
      {({ close, follow, holdFocus }) => (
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
      )}
    </ProblemsPopover>
  )
}

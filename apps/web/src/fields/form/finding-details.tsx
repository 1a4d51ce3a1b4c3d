import { applyFix, describeEvidence, type Finding, type Fix, setDismissed } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { Wrench } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { offerUndo } from '../../editor/edits/offer-undo.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'

function fixWithUndo(fix: Fix): void {
  if (tryEdit(fix.label, (draft) => applyFix(draft, fix))) offerUndo('Fixed.', fix.label)
}

interface FindingDetailsProps {
  finding: Finding
  /** Called before a button takes the finding off the screen, and with it the focus. */
  onAct?: () => void
  onOpenTrace?: () => void
}

/** Why a finding matters, its evidence, and what can be done about it. */
export function FindingDetails({ finding, onAct, onOpenTrace }: FindingDetailsProps) {
  const { why, evidence, fix } = finding
  return (
    <div className="wrap-anywhere flex flex-col gap-1.5 text-muted text-sm">
      <p>{why}</p>
      {evidence && (
        <p>
          {describeEvidence(evidence)} ·{' '}
          <Link
            to="."
            search={(search: object) => ({ ...search, run: evidence.runId, span: evidence.spanId })}
            onClick={onOpenTrace}
            className="rounded-sm text-accent underline"
          >
            See an example
          </Link>
        </p>
      )}
      <div className="flex flex-wrap gap-1" onClickCapture={onAct}>
        {fix && (
          <Button size="sm" className="max-w-full" onClick={() => fixWithUndo(fix)}>
            <Wrench aria-hidden />
            <span className="truncate">{fix.label}</span>
          </Button>
        )}
        <Button
          size="sm"
          variant="ghost"
          className={fix ? undefined : '-ms-2.5'}
          title="It is intended. The project remembers that."
          onClick={() => tryEdit('Dismiss Warning', (draft) => setDismissed(draft, finding, true))}
        >
          Dismiss
        </Button>
      </div>
    </div>
  )
}

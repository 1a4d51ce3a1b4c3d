import { Trash2 } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { deleteWithUndo } from '../../editor/edits/delete-with-undo.ts'
import type { Selection } from '../../editor/view/selection.ts'

interface RemoveButtonProps {
  label: string
  /** What else goes, or stays. */
  hint?: string
  selection: Selection
  onRemoved?(): void
}

/** Asks for no confirmation, since undo brings the thing back. */
export function RemoveButton({ label, hint, selection, onRemoved }: RemoveButtonProps) {
  function remove(): void {
    if (deleteWithUndo([selection])) onRemoved?.()
  }

  return (
    <div className="flex items-center gap-3 border-t pt-4 [[data-fold]+&]:-mt-2">
      <Button size="sm" className="text-danger" onClick={remove}>
        <Trash2 aria-hidden />
        {label}
      </Button>
      {hint && <p className="wrap-anywhere text-muted text-sm">{hint}</p>}
    </div>
  )
}

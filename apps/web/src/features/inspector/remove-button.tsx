import { Trash2 } from 'lucide-react'
import { errorMessage } from '../../api/error-message.ts'
import { Button } from '../../ui/button.tsx'
import { toast } from '../../ui/toast.tsx'

interface RemoveButtonProps {
  label: string
  /** What else goes, or stays. */
  hint?: string
  /** What it throws is shown. */
  onRemove(): void
}

/** Asks for no confirmation, since undo brings the thing back. */
export function RemoveButton({ label, hint, onRemove }: RemoveButtonProps) {
  function remove(): void {
    try {
      onRemove()
    } catch (error) {
      toast.error(errorMessage(error))
    }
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

import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { Callout } from './callout.tsx'
import { Dialog, DialogBody, DialogFooter } from './dialog.tsx'

interface ConfirmDialogProps {
  open?: boolean
  onOpenChange: (open: boolean) => void
  title: ReactNode
  /** What will happen, and whether it can be undone. */
  description: ReactNode
  confirmLabel: string
  /** Closing is up to the caller, so that a failure can be shown here as `error`. */
  onConfirm: () => void
  variant?: 'danger' | 'primary'
  loading?: boolean
  error?: string
}

export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  variant = 'danger',
  loading,
  error,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog size="sm" {...dialog}>
      {error && (
        <DialogBody className="pb-3">
          <Callout tone="danger">{error}</Callout>
        </DialogBody>
      )}
      <DialogFooter className="mt-2">
        <Button onClick={() => dialog.onOpenChange(false)}>Cancel</Button>
        <Button variant={variant} loading={loading} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}

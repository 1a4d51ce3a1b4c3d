import type { ReactNode } from 'react'
import { errorMessage } from '../api/error-message.ts'
import { Button } from './button.tsx'
import { Callout } from './callout.tsx'
import { Dialog, DialogBody, DialogFooter } from './dialog.tsx'

interface ConfirmDialogProps {
  open?: boolean
  onOpenChange: (open: boolean) => void
  title: ReactNode
  /** What will happen, and whether it can be undone. */
  description: ReactNode
  /** What the user should see first. */
  children?: ReactNode
  confirmLabel: string
  /** Closing is up to the caller, so that a failure can be shown here. */
  onConfirm: () => void
  /** What `onConfirm` starts. */
  mutation?: { isPending: boolean; error: unknown }
}

export function ConfirmDialog({
  children,
  confirmLabel,
  onConfirm,
  mutation: { isPending, error } = { isPending: false, error: null },
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog size="sm" {...dialog}>
      {(children || error !== null) && (
        <DialogBody className="pb-3">
          {children}
          {error !== null && <Callout tone="danger">{errorMessage(error)}</Callout>}
        </DialogBody>
      )}
      <DialogFooter className="mt-2">
        <Button onClick={() => dialog.onOpenChange(false)}>Cancel</Button>
        <Button variant="danger" loading={isPending} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}

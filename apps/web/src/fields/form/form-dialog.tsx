import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { fieldsOf } from './fields-of.ts'

interface FormDialogProps {
  title: string
  submitLabel: string
  /** Resolves with what to show in place of the form, or with nothing to close it. */
  onSubmit(field: (name: string) => string): Promise<ReactNode>
  onClose(): void
  children: ReactNode
}

export function FormDialog({ title, submitLabel, onSubmit, onClose, children }: FormDialogProps) {
  // The answer may hold a key, so no cache keeps it, and closing waits for it.
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: onSubmit,
    gcTime: 0,
    onSuccess: (shown) => shown || onClose(),
  })
  return (
    <Dialog title={title} onOpenChange={() => isPending || onClose()}>
      {data ?? (
        <DialogForm
          noValidate={false}
          onSubmit={(event) => {
            const field = fieldsOf(event)
            if (!isPending) mutate(field)
          }}
        >
          <DialogBody>
            {children}
            {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
          </DialogBody>
          <DialogFooter>
            <Button disabled={isPending} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" variant="primary" loading={isPending}>
              {submitLabel}
            </Button>
          </DialogFooter>
        </DialogForm>
      )}
    </Dialog>
  )
}

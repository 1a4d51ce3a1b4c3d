import type { ComponentProps, ReactNode } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import type { FormState } from './use-request-form.ts'

interface FormDialogProps<R> extends Pick<ComponentProps<typeof Dialog>, 'title' | 'description' | 'size'> {
  form: FormState<R>
  submitLabel: string
  disabled?: boolean
  /** Keeps it open until the server has answered, where the user must not miss the answer. */
  waits?: boolean
  /** Shows the answer in place of the form. */
  renderResult?(result: R): ReactNode
  /** Stays in sight above the buttons, unless a failure takes its place. */
  notice?: ReactNode
  /** A further button, at the start of the footer. */
  action?: ReactNode
  /** Called when the user changes any control. */
  onChange?(): void
  onClose(): void
  children: ReactNode
}

/** A dialog around a request's fields. To close it on success, call `onClose` at the end of the form's `send`. */
export function FormDialog<R>(props: FormDialogProps<R>) {
  const { form, submitLabel, disabled, waits, renderResult, notice, action, onChange, onClose, children, ...dialog } =
    props
  const isHeld = waits && form.isPending
  return (
    <Dialog {...dialog} onOpenChange={() => isHeld || onClose()}>
      {renderResult && form.result !== undefined ? (
        renderResult(form.result)
      ) : (
        <DialogForm
          ref={form.ref}
          noValidate={false}
          onChange={onChange}
          onSubmit={disabled ? (event) => event.preventDefault() : form.submit}
        >
          <DialogBody>{children}</DialogBody>
          <div className="shrink-0 px-5 pb-4 empty:hidden">
            {form.failure ? <Callout tone="danger">{form.failure}</Callout> : notice}
          </div>
          <DialogFooter>
            {action}
            <Button disabled={isHeld} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" variant="primary" disabled={disabled} loading={form.isPending}>
              {submitLabel}
            </Button>
          </DialogFooter>
        </DialogForm>
      )}
    </Dialog>
  )
}

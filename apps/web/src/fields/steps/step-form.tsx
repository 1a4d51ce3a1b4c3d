import { type ReactNode, type SubmitEvent, useState } from 'react'
import { flushSync } from 'react-dom'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { DialogBody, DialogForm } from '../../base/ui/dialog.tsx'
import { focusInvalid } from '../form/focus-field.ts'
import { StepFooter } from './step-footer.tsx'
import { useWasSubmitted } from './use-new-entry.ts'

interface StepFormProps {
  submitLabel: string
  /** Called only while no field shows an error. What it throws is shown, and the form stays as it is. */
  onSubmit(): void
  children: ReactNode
}

export function StepForm({ submitLabel, onSubmit, children }: StepFormProps) {
  const [, setSubmitted] = useWasSubmitted()
  const [refusal, setRefusal] = useState<string>()

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const form = event.currentTarget
    flushSync(() => setSubmitted(true))
    if (focusInvalid(form)) return
    try {
      onSubmit()
    } catch (error) {
      setRefusal(errorMessage(error))
    }
  }

  return (
    <DialogForm onSubmit={submit} onChange={() => setRefusal(undefined)}>
      <DialogBody>{children}</DialogBody>
      {refusal && (
        <Callout tone="danger" className="mx-5 mb-3">
          {refusal}
        </Callout>
      )}
      <StepFooter>
        <Button type="submit" variant="primary">
          {submitLabel}
        </Button>
      </StepFooter>
    </DialogForm>
  )
}

import { useState } from 'react'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { DecisionForm } from './decision-form.tsx'

interface RejectFormProps {
  submitLabel: string
  busy: boolean
  onReject: (reason: string | undefined) => void
  onCancel: () => void
}

export function RejectForm({ onReject, ...form }: RejectFormProps) {
  const [reason, setReason] = useState('')
  return (
    <DecisionForm danger onSubmit={() => onReject(reason.trim() || undefined)} {...form}>
      <Field label="Reason" optional hint="The agent reads this in place of the tool's result.">
        <Input value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </DecisionForm>
  )
}

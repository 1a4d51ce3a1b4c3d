import { type ReactNode, useEffect, useRef } from 'react'
import { Button } from '../../base/ui/button.tsx'

interface DecisionFormProps {
  submitLabel: string
  danger?: boolean
  busy: boolean
  onSubmit: () => void
  onCancel: () => void
  children: ReactNode
}

/** The second step of a decision. It takes the focus when it opens, and Escape leaves it. */
export function DecisionForm({ submitLabel, danger, busy, onSubmit, onCancel, children }: DecisionFormProps) {
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => form.current?.querySelector<HTMLElement>('input, textarea, select, button')?.focus(), [])
  return (
    <form
      ref={form}
      className="flex flex-col gap-2.5"
      onSubmit={(event) => {
        event.preventDefault()
        if (!busy) onSubmit()
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
        event.stopPropagation()
        onCancel()
      }}
    >
      {children}
      <div className="flex flex-wrap gap-2 pointer-coarse:*:h-10 pointer-coarse:*:flex-1">
        <Button type="submit" size="sm" variant={danger ? 'danger' : 'primary'} loading={busy}>
          {submitLabel}
        </Button>
        <Button size="sm" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </form>
  )
}

import { createContext, type ReactNode, use, useId } from 'react'
import { cn } from './cn.ts'

interface ControlProps {
  id?: string
  'aria-describedby'?: string
  'aria-invalid'?: true
}

const FieldContext = createContext<ControlProps>({})

/** The attributes that tie a control to the label, hint and error of the Field around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext)
}

interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  error?: string
  optional?: boolean
  /** Sits at the far end of the label's row. */
  action?: ReactNode
  /** The control's id, where something must link to it. */
  id?: string
  className?: string
  children: ReactNode
}

/** Labels the one Input, Textarea or Select inside it. */
export function Field({ label, hint, error, optional, action, id: givenId, className, children }: FieldProps) {
  const ownId = useId()
  const id = givenId ?? ownId
  const control: ControlProps = {
    id,
    'aria-describedby': [error && `${ownId}-error`, hint && `${ownId}-hint`].filter(Boolean).join(' ') || undefined,
    'aria-invalid': error ? true : undefined,
  }
  return (
    <div className={cn('flex min-w-0 flex-col gap-1.5', className)}>
      <div className="flex items-center gap-1.5 text-sm">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-subtle">Optional</span>}
        {action && <div className="ms-auto flex items-center gap-2">{action}</div>}
      </div>
      <FieldContext value={control}>{children}</FieldContext>
      {error && (
        <p id={`${ownId}-error`} role="alert" className="break-words text-danger text-sm">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${ownId}-hint`} className="break-words text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  )
}

/** The box shared by everything that takes a value. */
export const controlClasses = [
  'w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 text-base text-fg placeholder:text-subtle',
  'focus-visible:border-accent focus-visible:outline-2 focus-visible:outline-accent/25 focus-visible:outline-offset-0',
  'aria-invalid:border-danger aria-invalid:outline-danger/25 disabled:bg-sunken disabled:text-muted',
].join(' ')

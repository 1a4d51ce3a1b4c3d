import type { ReactNode } from 'react'
import { Button, type ButtonProps } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import type { FormState } from './use-request-form.ts'

interface PageFormProps extends Pick<ButtonProps, 'variant' | 'disabled' | 'className'> {
  form: FormState
  submitLabel: string
  /** Given for a form that edits something stored. It offers to save or cancel only while this is true. */
  isChanged?: boolean
  children: ReactNode
}

/** A request's fields as part of a page, followed by its failure and its buttons. */
export function PageForm({ form, submitLabel, isChanged, variant, disabled, className, children }: PageFormProps) {
  const submit = (
    <Button type="submit" variant={variant ?? 'primary'} disabled={disabled} loading={form.isPending}>
      {submitLabel}
    </Button>
  )
  return (
    <form
      ref={form.ref}
      className={cn('flex flex-col gap-3', className)}
      onSubmit={disabled || isChanged === false ? (event) => event.preventDefault() : form.submit}
    >
      {children}
      {form.failure && <Callout tone="danger">{form.failure}</Callout>}
      {isChanged === undefined && submit}
      {isChanged && (
        <div className="flex gap-2">
          {submit}
          <Button onClick={() => form.reset()}>Cancel</Button>
        </div>
      )}
    </form>
  )
}

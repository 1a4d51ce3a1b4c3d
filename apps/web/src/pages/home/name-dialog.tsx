import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { offerProjectName } from './offer-project-name.ts'

export interface NameDialogProps {
  title: string
  description?: string
  initialName?: string
  submitLabel: string
  size?: 'sm' | 'md'
  /** Gets a valid name. If it rejects, the dialog stays and shows why. */
  onSubmit: (name: string) => Promise<void>
  onClose: () => void
  /** Shown below the field. */
  children?: ReactNode
}

/** Asks for a project's name. */
export function NameDialog({
  title,
  description,
  initialName = '',
  submitLabel,
  size = 'sm',
  onSubmit,
  onClose,
  children,
}: NameDialogProps) {
  const { register, handleSubmit, watch, setError, formState } = useForm({ defaultValues: { name: initialName } })
  const submit = useMutation({
    mutationFn: (name: string) => onSubmit(name),
    onSuccess: onClose,
    onError(error) {
      if (errorCode(error) === 'name-taken') setError('name', { message: errorMessage(error) }, { shouldFocus: true })
    },
  })
  const typed = watch('name').trim()
  const offered = offerProjectName(typed)
  const hint =
    offered && offered !== typed ? (
      <>
        It will be named <span className="font-medium font-mono text-fg">{offered}</span>
      </>
    ) : (
      'The name is part of the project’s URLs.'
    )

  return (
    <Dialog title={title} description={description} size={size} onOpenChange={onClose}>
      <DialogForm onSubmit={handleSubmit(() => offered && submit.mutate(offered))}>
        <DialogBody>
          <Field label="Project Name" hint={hint} error={formState.errors.name?.message}>
            <Input
              placeholder="support-desk"
              spellCheck={false}
              {...register('name', {
                validate: (text) =>
                  !!offerProjectName(text) || 'Enter a name with letters from A to Z, such as support-desk.',
              })}
            />
          </Field>
          {children}
          {submit.isError && errorCode(submit.error) !== 'name-taken' && (
            <Callout tone="danger">{errorMessage(submit.error)}</Callout>
          )}
        </DialogBody>
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" loading={submit.isPending}>
            {submitLabel}
          </Button>
        </DialogFooter>
      </DialogForm>
    </Dialog>
  )
}

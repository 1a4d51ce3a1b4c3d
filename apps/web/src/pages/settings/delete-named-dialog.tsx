import { useMutation, useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { refreshValues } from '../../fields/form/use-values.ts'
import { refreshSecrets } from '../../fields/secrets/use-secrets.ts'
import { UsedBy } from './used-by.tsx'

const KINDS = {
  secret: { api: trpc.secrets, refresh: refreshSecrets },
  value: { api: trpc.values, refresh: refreshValues },
}

interface DeleteNamedDialogProps {
  noun: keyof typeof KINDS
  name: string
  onClose(): void
}

/** Deletes a secret or a value, once the user has seen which projects name it. */
export function DeleteNamedDialog({ noun, name, onClose }: DeleteNamedDialogProps) {
  const { api, refresh } = KINDS[noun]
  const users = useQuery(api.users.queryOptions({ name }, { gcTime: 0 }))
  const deletion = useMutation(api.delete.mutationOptions({ onSuccess: refresh }))
  return (
    <ConfirmDialog
      title={`Delete ${name}?`}
      description="Tools and triggers that use it, live ones included, will fail until you add it again."
      confirmLabel={`Delete ${noun}`}
      mutation={deletion}
      onConfirm={() => deletion.mutate({ name })}
      onOpenChange={onClose}
    >
      <UsedBy query={users} />
    </ConfirmDialog>
  )
}

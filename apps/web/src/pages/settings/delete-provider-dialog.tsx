import { useMutation, useQuery } from '@tanstack/react-query'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { UsedBy } from './used-by.tsx'

interface DeleteProviderDialogProps {
  provider: Provider
  isOnly: boolean
  onClose: () => void
}

export function DeleteProviderDialog({ provider, isOnly, onClose }: DeleteProviderDialogProps) {
  const users = useQuery(trpc.providers.users.queryOptions({ name: provider.name }, { gcTime: 0 }))
  const deletion = useMutation(
    trpc.providers.delete.mutationOptions({
      async onSuccess() {
        toast.success(`Deleted ${provider.name}`)
        await Promise.all([
          queryClient.invalidateQueries(trpc.providers.list.pathFilter()),
          queryClient.invalidateQueries(trpc.providers.fallbacks.pathFilter()),
        ])
        onClose()
      },
    }),
  )
  const consequences = [
    provider.hasKey && 'Its key is deleted with it.',
    'Agents that name this provider will fail until you give them another.',
    provider.isDefault &&
      (isOnly
        ? 'Other agents will give simulated Dry run replies in drafts, and fail in versions that were published on a real model.'
        : 'Another provider becomes the default.'),
  ]
  return (
    <ConfirmDialog
      title={`Delete ${provider.name}?`}
      description={consequences.filter(Boolean).join(' ')}
      confirmLabel="Delete provider"
      mutation={deletion}
      onConfirm={() => deletion.mutate({ name: provider.name })}
      onOpenChange={onClose}
    >
      <UsedBy query={users} />
    </ConfirmDialog>
  )
}

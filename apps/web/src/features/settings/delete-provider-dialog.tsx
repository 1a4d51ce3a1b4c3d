import { useMutation } from '@tanstack/react-query'
import { queryClient, trpc } from '../../api/trpc.ts'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { toast } from '../../ui/toast.tsx'
import type { Provider } from './provider.ts'

interface DeleteProviderDialogProps {
  provider: Provider
  isOnly: boolean
  onClose: () => void
}

export function DeleteProviderDialog({ provider, isOnly, onClose }: DeleteProviderDialogProps) {
  const deletion = useMutation(
    trpc.providers.delete.mutationOptions({
      async onSuccess() {
        toast.success(`Deleted ${provider.name}`)
        await queryClient.invalidateQueries(trpc.providers.pathFilter())
        onClose()
      },
    }),
  )
  const consequences = [
    provider.hasKey && 'Its key is deleted with it.',
    'Agents that name this provider will fail until you give them another.',
    provider.isDefault &&
      (isOnly
        ? 'All others, live ones included, will give simulated Dry run replies.'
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
    />
  )
}

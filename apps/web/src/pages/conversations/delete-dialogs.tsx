import { useMutation } from '@tanstack/react-query'
import { useNavigate, useParams } from '@tanstack/react-router'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'

/** Goes back to the list, and drops what the page has read of whatever is gone. */
function useLeave(done: string, unfilter?: { customer: undefined; find: undefined }) {
  const { name } = useParams({ from: '/projects/$name' })
  const navigate = useNavigate()
  return async () => {
    toast.success(done)
    await navigate({
      to: '/projects/$name/conversations',
      params: { name },
      search: (search) => ({ ...search, ...unfilter, at: undefined, run: undefined, span: undefined }),
      replace: true,
    })
    for (const router of [trpc.transcripts, trpc.customers, trpc.runs])
      void queryClient.resetQueries(router.pathFilter())
  }
}

export function DeleteConversationDialog({ conversationId, onClose }: { conversationId: string; onClose(): void }) {
  const projectId = useProjectId()
  const deletion = useMutation(
    trpc.transcripts.delete.mutationOptions({ onSuccess: useLeave('Deleted the conversation') }),
  )
  return (
    <ConfirmDialog
      title="Delete this conversation?"
      description="Its messages, files, memory and traces are deleted, and a run that is at work is stopped. This cannot be undone."
      confirmLabel="Delete conversation"
      mutation={deletion}
      onConfirm={() => deletion.mutate({ projectId, conversationId })}
      onOpenChange={onClose}
    />
  )
}

export function EraseCustomerDialog({
  customerId,
  name,
  onClose,
}: {
  customerId: string
  name: string
  onClose(): void
}) {
  const projectId = useProjectId()
  const onSuccess = useLeave('Erased the customer', { customer: undefined, find: undefined })
  const erasure = useMutation(trpc.customers.erase.mutationOptions({ onSuccess }))
  return (
    <ConfirmDialog
      title={
        <>
          Erase <bdi>{name}</bdi>?
        </>
      }
      description="All that this project holds on them is deleted: their conversations, traces, files and ratings, what is remembered of them, and forks of their runs. This cannot be undone."
      confirmLabel="Erase customer"
      mutation={erasure}
      onConfirm={() => erasure.mutate({ projectId, customerId })}
      onOpenChange={onClose}
    >
      <p className="text-muted text-sm">
        Baton cannot reach backups, exported traces, tests that were saved from their messages, or what your model's
        provider keeps.
      </p>
    </ConfirmDialog>
  )
}

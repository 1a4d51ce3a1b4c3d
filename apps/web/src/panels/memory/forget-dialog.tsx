import { useMutation } from '@tanstack/react-query'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import type { AgentMemory } from './remembered.tsx'

interface ForgetDialogProps {
  runId: string
  /** Without one, all agents forget. */
  memory?: AgentMemory
  onClose: () => void
}

export function ForgetDialog({ runId, memory, onClose }: ForgetDialogProps) {
  const subject = memory ? `the memory of ${memory.agent}` : 'all memory'
  const forget = useMutation(
    trpc.conversations.forget.mutationOptions({
      async onSuccess() {
        toast.success(`Deleted ${subject}`)
        void queryClient.invalidateQueries(trpc.runs.recalledTurns.pathFilter())
        await queryClient.invalidateQueries(trpc.conversations.memory.pathFilter())
        onClose()
      },
    }),
  )
  return (
    <ConfirmDialog
      title={`Delete ${subject}?`}
      description={`${memory?.agent ?? 'Every agent'} forgets this conversation, and no other. The messages stay in its runs and their traces. This cannot be undone.`}
      confirmLabel="Delete memory"
      mutation={forget}
      onConfirm={() => forget.mutate({ runId, agentId: memory?.agentId })}
      onOpenChange={onClose}
    />
  )
}

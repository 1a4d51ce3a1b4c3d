import { useMutation } from '@tanstack/react-query'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { useMergeSearch, useSearchValue } from '../../editor/view/builder-view.ts'
import { changeChatSetup, getChatSetup } from '../../run-view/setup/chat-setup-store.ts'

export function DeleteConversationDialog({ runId, onClose }: { runId: string; onClose: () => void }) {
  const projectId = useProjectId()
  const mergeSearch = useMergeSearch()
  const inUrl = useSearchValue('conversation')
  const deletion = useMutation({
    async mutationFn() {
      const conversationId = inUrl ?? getChatSetup(projectId).conversationId
      const inChat = conversationId ? await trpcClient.conversations.runs.query({ projectId, conversationId }) : []
      await trpcClient.conversations.delete.mutate({ runId })
      return { wasInChat: inChat.some(({ id }) => id === runId) }
    },
    async onSuccess({ wasInChat }) {
      toast.success('Deleted the conversation')
      if (wasInChat) changeChatSetup(projectId, { conversationId: null })
      const conversation = wasInChat ? undefined : inUrl
      await mergeSearch({ memory: undefined, run: undefined, span: undefined, conversation }, { replace: true })
      void queryClient.invalidateQueries(trpc.conversations.list.pathFilter())
      void queryClient.invalidateQueries(trpc.runs.list.pathFilter())
    },
  })
  return (
    <ConfirmDialog
      title="Delete this conversation?"
      description="Its messages, its memory, and all of its runs with their traces and approval records are deleted. This cannot be undone."
      confirmLabel="Delete conversation"
      mutation={deletion}
      onConfirm={() => deletion.mutate()}
      onOpenChange={onClose}
    />
  )
}

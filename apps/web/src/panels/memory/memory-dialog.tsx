import { useQuery } from '@tanstack/react-query'
import { Brain } from 'lucide-react'
import { useState } from 'react'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { DeleteConversationDialog } from './delete-conversation-dialog.tsx'
import { ForgetDialog } from './forget-dialog.tsx'
import { type AgentMemory, Remembered } from './remembered.tsx'

/** The conversation may go on while its memory is on show. */
const REFRESH_MS = 5000

/** The memory of a conversation, given by any of its runs. */
export function MemoryDialog({ runId }: { runId: string }) {
  const mergeSearch = useMergeSearch()
  const close = () => mergeSearch({ memory: undefined }, { replace: true })
  const { data, error, refetch } = useQuery(
    trpc.conversations.memory.queryOptions({ runId }, { gcTime: 0, refetchInterval: REFRESH_MS }),
  )
  const [deleting, setDeleting] = useState<AgentMemory | 'all' | 'conversation'>()
  const endDeleting = () => setDeleting(undefined)

  return (
    <Dialog
      size="lg"
      title="Conversation memory"
      description="What each agent will remember when this conversation goes on."
      onOpenChange={close}
    >
      <DialogBody className="gap-3">
        {!data && !error && <SkeletonRows label="Loading the memory" />}
        {!data && error && (
          <ErrorState
            title="The memory cannot be shown"
            message={errorMessage(error)}
            onRetry={isRefusal(error) ? undefined : refetch}
          />
        )}
        {data?.length === 0 && (
          <EmptyState
            icon={<Brain />}
            title="Nothing is remembered"
            description="An agent that has Memory turned on keeps each message that it has answered."
          />
        )}
        {data?.map((memory) => (
          <Remembered key={memory.agentId} runId={runId} memory={memory} onDelete={() => setDeleting(memory)} />
        ))}
      </DialogBody>
      <DialogFooter>
        <ForBuilders>
          <Button disabled={!data?.length} onClick={() => setDeleting('all')}>
            Delete all memory
          </Button>
        </ForBuilders>
        <ForBuilders>
          <Button disabled={!data} className="me-auto" onClick={() => setDeleting('conversation')}>
            Delete conversation
          </Button>
        </ForBuilders>
        {/* The focus would otherwise start on a button that deletes. */}
        <Button autoFocus variant="primary" onClick={close}>
          Done
        </Button>
      </DialogFooter>
      {deleting === 'conversation' && <DeleteConversationDialog runId={runId} onClose={endDeleting} />}
      {deleting && deleting !== 'conversation' && (
        <ForgetDialog runId={runId} memory={deleting === 'all' ? undefined : deleting} onClose={endDeleting} />
      )}
    </Dialog>
  )
}

import { useQuery } from '@tanstack/react-query'
import { Navigate, useParams, useSearch } from '@tanstack/react-router'
import { PanelRight, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { SearchQuery } from '../../base/text/plain-text.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { TracePanel } from '../../panels/trace/trace-panel.tsx'
import { Transcript } from '../../panels/transcript/transcript.tsx'
import { TakeoverBar } from '../../run-view/takeover/takeover-bar.tsx'
import { CustomerPanel, Facts } from './customer-panel.tsx'
import { DeleteConversationDialog } from './delete-dialogs.tsx'
import { type ListedConversation, Marks } from './marks.tsx'
import { useWhere, whoOf } from './who-and-where.tsx'

const REFRESH_MS = 3000

function Conversation({ conversation }: { conversation: ListedConversation }) {
  const { id, customer, sessionId } = conversation
  const projectId = useProjectId()
  const { at, find, run } = useSearch({ from: '/projects/$name/conversations' })
  const where = useWhere(conversation)
  // With room, the details always show. Without, they cover the transcript on request.
  const [wantsDetails, setWantsDetails] = useState(false)
  const [isDeleting, setDeleting] = useState(false)
  return (
    <div className="@container flex h-full flex-col">
      <div className="flex min-h-11 items-center gap-2 border-b py-1.5 ps-3.5 pe-2">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="truncate font-semibold text-lg">
            <bdi>{whoOf(conversation)}</bdi>
          </h2>
          <span className="truncate text-muted">{where}</span>
          <Marks conversation={conversation} />
        </div>
        <div className="flex gap-1">
          <ForBuilders>
            <IconButton label="Delete conversation" onClick={() => setDeleting(true)}>
              <Trash2 />
            </IconButton>
          </ForBuilders>
          <IconButton
            label="Details"
            aria-expanded={wantsDetails}
            className="@3xl:hidden"
            onClick={() => setWantsDetails(!wantsDetails)}
          >
            <PanelRight />
          </IconButton>
        </div>
      </div>
      <div className="relative flex min-h-0 flex-1">
        <div className={`flex min-w-0 flex-1 flex-col ${wantsDetails ? '@max-3xl:invisible' : ''}`}>
          <SearchQuery value={find?.trim() ?? ''}>
            <Transcript key={at} projectId={projectId} conversationId={id} atRunId={at} tracedRunId={run} />
          </SearchQuery>
          <TakeoverBar projectId={projectId} conversationId={id} />
        </div>
        <aside
          aria-label="Details"
          className={`overflow-y-auto bg-surface @3xl:w-72 @3xl:border-s @max-3xl:absolute @max-3xl:inset-0 ${wantsDetails ? '' : '@max-3xl:hidden'}`}
        >
          {customer && <CustomerPanel customer={customer} conversationId={id} />}
          <section aria-labelledby="this-conversation" className="flex flex-col gap-2 p-3.5">
            <h3 id="this-conversation" className="font-semibold">
              This conversation
            </h3>
            <Facts
              facts={[
                ['Through', where],
                ['Session', sessionId],
              ]}
            />
          </section>
        </aside>
      </div>
      {isDeleting && <DeleteConversationDialog conversationId={id} onClose={() => setDeleting(false)} />}
    </div>
  )
}

/** The conversation that the URL names, by its own id or a run's, above the trace that it names. */
export function SelectedConversation({ id }: { id: string }) {
  const { run } = useSearch({ from: '/projects/$name' })
  const { name } = useParams({ from: '/projects/$name' })
  const mergeSearch = useMergeSearch()
  const { data, error, refetch } = useQuery(
    trpc.transcripts.get.queryOptions(
      { projectId: useProjectId(), conversationId: id },
      { refetchInterval: ({ state }) => !isRefusal(state.error) && REFRESH_MS },
    ),
  )
  if (error && (!data || isRefusal(error))) {
    const onRetry = isRefusal(error) ? undefined : refetch
    return (
      <ErrorState
        className="h-full"
        title="The conversation cannot be shown"
        message={errorMessage(error)}
        onRetry={onRetry}
      />
    )
  }
  if (!data) return <SkeletonRows label="Loading the conversation" />
  if (data.id !== id)
    return <Navigate replace to="/projects/$name/conversations/$id" params={{ name, id: data.id }} search />

  function closeTrace() {
    document.querySelector<HTMLElement>(`[data-run="${CSS.escape(run ?? '')}"] [data-opens-trace]`)?.focus()
    void mergeSearch({ run: undefined, span: undefined })
  }
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel id="transcript" minSize={120}>
        <Conversation conversation={data} />
      </ResizablePanel>
      {run && (
        <>
          <ResizeHandle label="Resize the trace" />
          <ResizablePanel id="trace" defaultSize="50%" minSize={160}>
            <TracePanel runId={run} onClose={closeTrace} />
          </ResizablePanel>
        </>
      )}
    </ResizableGroup>
  )
}

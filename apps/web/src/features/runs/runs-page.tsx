import { useInfiniteQuery } from '@tanstack/react-query'
import { Link, useParams } from '@tanstack/react-router'
import { Activity, ListTree } from 'lucide-react'
import { errorMessage } from '../../api/error-message.ts'
import { trpc } from '../../api/trpc.ts'
import { usePageTitle } from '../../app/use-page-title.ts'
import { useDocument, useProjectId } from '../../document/document-store.ts'
import { Button } from '../../ui/button.tsx'
import { Callout } from '../../ui/callout.tsx'
import { EmptyState } from '../../ui/empty-state.tsx'
import { ErrorState } from '../../ui/error-state.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../ui/resizable.tsx'
import { Spinner } from '../../ui/spinner.tsx'
import { RunList } from './run-list.tsx'
import { SelectedRun } from './selected-run.tsx'
import { useMergeSearch, useSearchValue } from './use-project-search.ts'

/** Published runs start elsewhere, so the list looks for them while it is on show. */
const REFRESH_MS = 5000

function NoRuns() {
  const { name } = useParams({ from: '/projects/$name' })
  return (
    <EmptyState
      className="h-full"
      icon={<Activity />}
      title="No runs yet"
      description="Every message to one of this project's agents, draft or live, is listed here with its trace."
      action={
        <Button asChild>
          <Link to="/projects/$name" params={{ name }} search={(search) => ({ ...search, panel: 'chat' })}>
            Open Agent Chat
          </Link>
        </Button>
      }
    />
  )
}

function Runs() {
  const runId = useSearchValue('run')
  const mergeSearch = useMergeSearch()
  const list = useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions(
      { projectId: useProjectId() },
      { getNextPageParam: (page) => page.nextCursor, refetchInterval: REFRESH_MS },
    ),
  )
  const runs = list.data?.pages.flatMap((page) => page.runs)
  if (!runs) {
    return list.error ? (
      <ErrorState
        className="h-full"
        title="The runs cannot be shown"
        message={errorMessage(list.error)}
        onRetry={list.refetch}
      />
    ) : (
      <div className="grid h-full place-items-center text-muted">
        <Spinner label="Loading the runs" />
      </div>
    )
  }
  if (runs.length === 0) return <NoRuns />
  return (
    <ResizableGroup orientation="horizontal">
      <ResizablePanel defaultSize={400} minSize={280} maxSize="50%">
        <div className="h-full overflow-y-auto">
          {list.error && (
            <Callout tone="danger" className="sticky top-3 m-3">
              {errorMessage(list.error)}
            </Callout>
          )}
          <RunList runs={runs} selectedId={runId} />
          {list.hasNextPage && (
            <Button
              className="mx-auto my-3 flex"
              loading={list.isFetchingNextPage}
              onClick={() => list.fetchNextPage()}
            >
              Load more
            </Button>
          )}
        </div>
      </ResizablePanel>
      <ResizeHandle label="Resize the list of runs" />
      <ResizablePanel>
        {runId ? (
          <SelectedRun key={runId} runId={runId} onClose={() => mergeSearch({ run: undefined, span: undefined })} />
        ) : (
          <EmptyState
            className="h-full bg-canvas"
            icon={<ListTree />}
            title="Select a run"
            description="Its trace shows what each agent was asked and what it answered."
          />
        )}
      </ResizablePanel>
    </ResizableGroup>
  )
}

/** The project's runs, draft and live, beside the trace of the one that the URL names. */
export function RunsPage() {
  usePageTitle(useDocument((project) => `Runs of ${project.name}`))
  return (
    <main className="h-full min-h-0 flex-1">
      <h2 className="sr-only">Runs</h2>
      <Runs />
    </main>
  )
}

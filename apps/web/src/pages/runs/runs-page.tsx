import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import { Link, lazyRouteComponent, useParams } from '@tanstack/react-router'
import { Activity, ChartColumn, SearchX } from 'lucide-react'
import { Suspense, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { useIsNarrow } from '../../base/browser/use-is-narrow.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { ListAndDetail } from '../frame/list-and-detail.tsx'
import { FilterBar } from './insights/filter-bar.tsx'
import { Loading } from './insights/loading.tsx'
import type { RunFilter } from './insights/run-filter.ts'
import { useRunFilter } from './insights/use-run-filter.ts'
import { RunList } from './run-list.tsx'
import { SelectedRun } from './selected-run.tsx'

const RunCharts = lazyRouteComponent(() => import('./insights/run-charts.tsx'), 'RunCharts')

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
        <ForBuilders>
          <Button asChild>
            <Link to="/projects/$name" params={{ name }} search={(search) => ({ ...search, panel: 'chat' })}>
              Open Agent Chat
            </Link>
          </Button>
        </ForBuilders>
      }
    />
  )
}

function useRuns(filter: RunFilter) {
  const list = useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions(filter, {
      getNextPageParam: (page) => page.nextCursor,
      refetchInterval: REFRESH_MS,
      placeholderData: keepPreviousData,
    }),
  )
  return { list, runs: list.data?.pages.flatMap((page) => page.runs) }
}

function MatchingRuns({ list, runs }: ReturnType<typeof useRuns>) {
  const { search, clear } = useRunFilter()
  if (!runs) {
    if (!list.error) return <Loading label="Loading the runs" />
    const message = errorMessage(list.error)
    return <ErrorState className="h-full" title="The runs cannot be shown" message={message} onRetry={list.refetch} />
  }
  return (
    <div className="h-full overflow-y-auto" aria-busy={list.isPlaceholderData}>
      {list.error && (
        <Callout tone="danger" className="sticky top-3 m-3">
          {errorMessage(list.error)}
        </Callout>
      )}
      {runs.length > 0 ? (
        <RunList runs={runs} selectedId={search.run} />
      ) : (
        <EmptyState
          className="h-full"
          icon={<SearchX />}
          title="No run matches"
          description="The project has no run that passes all of these filters."
          action={<Button onClick={clear}>Show all runs</Button>}
        />
      )}
      {list.hasNextPage && (
        <Button className="mx-auto my-3 flex" loading={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Load more
        </Button>
      )}
    </div>
  )
}

function Runs() {
  const { search, filter, isNarrowed, change } = useRunFilter()
  const { list, runs } = useRuns(filter)
  const isNarrow = useIsNarrow()
  // With room, the charts show whenever no run does.
  const [wantsCharts, setWantsCharts] = useState(false)
  function close(): void {
    setWantsCharts(false)
    if (search.run) change({ run: undefined, span: undefined })
  }
  // A placeholder is the list of the filter before.
  if (runs?.length === 0 && !isNarrowed && !list.isPlaceholderData) return <NoRuns />
  return (
    <ListAndDetail
      noun="runs"
      isOpen={!!search.run || wantsCharts}
      onBack={close}
      toolbar={
        <FilterBar>
          {(isNarrow || search.run) && (
            <Button className="ms-auto" onClick={isNarrow ? () => setWantsCharts(true) : close}>
              <ChartColumn /> <span className="max-md:sr-only">Charts</span>
            </Button>
          )}
        </FilterBar>
      }
      list={<MatchingRuns list={list} runs={runs} />}
      detail={
        search.run ? (
          <SelectedRun key={search.run} runId={search.run} onClose={close} />
        ) : (
          <div className="h-full overflow-y-auto bg-canvas">
            <Suspense fallback={<Loading label="Loading the charts" />}>
              <RunCharts />
            </Suspense>
          </div>
        )
      }
    />
  )
}

/** The project's runs, draft and live, beside their charts or the trace of the one that the URL names. */
export function RunsPage() {
  usePageTitle(useDocument((project) => `Runs of ${project.name}`))
  return (
    <main className="flex h-full min-h-0 flex-1 flex-col">
      <h2 className="sr-only">Runs</h2>
      <Runs />
    </main>
  )
}

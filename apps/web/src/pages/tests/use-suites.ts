import { totalOf } from '@baton/spec'
import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'
import { flushDocument, useProjectId } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'

export type Suite = RouterOutputs['tests']['history']['suites'][number]
export type TestSummary = Progress['tests'][number] & { isCurrent?: boolean }
type Progress = NonNullable<RouterOutputs['tests']['progress']>

const RUNNING_REFRESH_MS = 700
/** Another tab may start a suite. */
const IDLE_REFRESH_MS = 10_000

const byTest = <T extends { test: string }>(summaries: T[] = []) => new Map(summaries.map((each) => [each.test, each]))

/** The newest suite, with the results that it has so far. Each request brings only those that are new. */
function useNewestSuite(projectId: string): Progress | undefined {
  const queryKey = trpc.tests.progress.queryKey({ projectId })
  async function follow(): Promise<Progress | null> {
    const known = queryClient.getQueryData<Progress | null>(queryKey)
    const news = await trpcClient.tests.progress.query({ projectId, after: known?.cursor })
    if (!news || !known || known.suite.id !== news.suite.id) return news
    return { ...news, tests: [...byTest([...known.tests, ...news.tests]).values()] }
  }
  const { data } = useQuery<Progress | null>({
    queryKey,
    queryFn: follow,
    refetchInterval: ({ state }) => (state.data?.suite.status === 'running' ? RUNNING_REFRESH_MS : IDLE_REFRESH_MS),
  })
  return data ?? undefined
}

/** The open project's suites, how each test stands, and the means to run and stop them. */
export function useSuites() {
  const projectId = useProjectId()
  const [repeat, setRepeat] = useState(1)
  const history = useInfiniteQuery(
    trpc.tests.history.infiniteQueryOptions({ projectId }, { getNextPageParam: (page) => page.nextCursor }),
  )
  const { data: standing, isFetching: isReading } = useQuery(trpc.tests.standing.queryOptions({ projectId }))
  const newest = useNewestSuite(projectId)
  const suites = history.data?.pages.flatMap((page) =>
    page.suites.map((suite) => (suite.id === newest?.suite.id ? newest.suite : suite)),
  )
  const running = newest?.suite.status === 'running' ? newest.suite : undefined
  const suiteId = newest?.suite.id ?? 0
  const planned = useQuery(trpc.tests.suite.queryOptions({ projectId, suiteId }, { enabled: Boolean(running) })).data

  // All else changes only when a suite starts or ends, or when the draft is stored.
  const phase = newest && `${suiteId} ${newest.suite.status}`
  const isSaved = useProjectStatus(({ status }) => status === 'saved')
  useEffect(() => {
    if (phase) void queryClient.invalidateQueries(trpc.tests.history.pathFilter())
  }, [phase])
  useEffect(() => {
    if (isSaved && phase) void queryClient.invalidateQueries(trpc.tests.standing.pathFilter())
  }, [phase, isSaved])

  const latest = useMemo(() => byTest(standing?.latest), [standing])
  const results = useMemo(() => byTest(newest?.tests), [newest?.tests])
  const waiting = useMemo(() => byTest(planned?.tests), [planned])

  const handlers = {
    onError: (error: unknown) => void toast.error(errorMessage(error)),
    onSettled: () => queryClient.invalidateQueries(trpc.tests.progress.pathFilter()),
  }
  const start = useMutation({
    mutationFn: (names?: string[]) =>
      flushDocument().then(() => trpcClient.tests.start.mutate({ projectId, names, repeat })),
    ...handlers,
  })
  const stop = useMutation({
    mutationFn: (suiteId: number) => trpcClient.tests.stop.mutate({ projectId, suiteId }),
    ...handlers,
  })

  /** Its latest result, which a test that waits for its turn keeps. */
  function resultOf(name: string): TestSummary | undefined {
    const [fresh, stored] = [results.get(name), latest.get(name)]
    if (!fresh || fresh.tally.pending === totalOf(fresh.tally)) return stored
    return running || !stored || (isReading && stored.suiteId < fresh.suiteId) ? fresh : stored
  }
  const summaryOf = (name: string): TestSummary | undefined =>
    (running && (results.get(name) ?? waiting.get(name))) ?? resultOf(name)
  return {
    history,
    suites,
    running,
    repeat,
    setRepeat,
    start,
    stop,
    summaryOf,
    resultOf,
    /** The newest suite as it stands now, which is ahead of what was read of it. */
    live: newest && { suite: newest.suite, results },
    isBusy: start.isPending || Boolean(running),
  }
}

export type Suites = ReturnType<typeof useSuites>

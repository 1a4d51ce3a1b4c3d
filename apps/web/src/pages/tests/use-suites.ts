import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'
import { flushDocument, useProjectId } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'

export type Suite = RouterOutputs['tests']['history']['suites'][number]
export type TestSummary = Suite['tests'][number] & { isCurrent?: boolean }

const RUNNING_REFRESH_MS = 700
/** Another tab may start a suite. */
const IDLE_REFRESH_MS = 10_000

/** The open project's suites, how each test stands, and the means to run and stop them. */
export function useSuites() {
  const projectId = useProjectId()
  const [repeat, setRepeat] = useState(1)
  const history = useInfiniteQuery(
    trpc.tests.history.infiniteQueryOptions(
      { projectId },
      {
        getNextPageParam: (page) => page.nextCursor,
        refetchInterval: ({ state }) =>
          state.data?.pages[0]?.suites[0]?.status === 'running' ? RUNNING_REFRESH_MS : IDLE_REFRESH_MS,
      },
    ),
  )
  const standing = useQuery(trpc.tests.standing.queryOptions({ projectId }))
  const suites = history.data?.pages.flatMap((page) => page.suites)
  const newest = suites?.[0]
  const running = newest?.status === 'running' ? newest : undefined

  // All else changes only when the newest suite does, or the stored draft.
  const isSaved = useProjectStatus(({ status }) => status === 'saved')
  useEffect(() => {
    if (!isSaved || !newest) return
    for (const query of [trpc.tests.standing, trpc.tests.suite, trpc.tests.attempts]) {
      void queryClient.invalidateQueries(query.pathFilter())
    }
  }, [newest, isSaved])

  const handlers = {
    onError: (error: unknown) => void toast.error(errorMessage(error)),
    onSettled: () => queryClient.invalidateQueries(trpc.tests.pathFilter()),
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

  const summaryOf = (name: string): TestSummary | undefined =>
    [...(running?.tests ?? []), ...(standing.data?.latest ?? [])].find(({ test }) => test === name)
  return {
    history,
    suites,
    running,
    repeat,
    setRepeat,
    start,
    stop,
    summaryOf,
    isBusy: start.isPending || Boolean(running),
  }
}

export type Suites = ReturnType<typeof useSuites>

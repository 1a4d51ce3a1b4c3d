import { skipToken, useMutation, useQuery } from '@tanstack/react-query'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { flushDocument, useProjectId } from '../document/document-store.ts'

export type ComparisonHead = RouterOutputs['comparisons']['list'][number]
export type Report = NonNullable<RouterOutputs['comparisons']['report']>
export type ComparisonRequest = Parameters<typeof trpcClient.comparisons.start.mutate>[0]['request']

const REFRESH_MS = 1_000

const refresh = () => queryClient.invalidateQueries(trpc.comparisons.pathFilter())

/** The open project's comparisons, newest first. Whether one is of the draft as it is now depends on the stored draft. */
export function useComparisons() {
  const projectId = useProjectId()
  return useQuery({
    queryKey: trpc.comparisons.list.queryKey({ projectId }),
    queryFn: () => flushDocument().then(() => trpcClient.comparisons.list.query({ projectId })),
    gcTime: 0,
  })
}

export function useReport(comparisonId: number | undefined) {
  const projectId = useProjectId()
  return useQuery({
    ...trpc.comparisons.report.queryOptions(comparisonId === undefined ? skipToken : { projectId, comparisonId }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && REFRESH_MS,
    gcTime: 0,
  })
}

export function useReplayable(): number | undefined {
  return useQuery({ ...trpc.comparisons.replayable.queryOptions({ projectId: useProjectId() }), gcTime: 0 }).data
}

export function useStartComparison() {
  const projectId = useProjectId()
  return useMutation({
    mutationFn: (request: ComparisonRequest) =>
      flushDocument().then(() => trpcClient.comparisons.start.mutate({ projectId, request })),
    onSettled: refresh,
  })
}

export const useStopComparison = () => useMutation(trpc.comparisons.stop.mutationOptions({ onSettled: refresh }))

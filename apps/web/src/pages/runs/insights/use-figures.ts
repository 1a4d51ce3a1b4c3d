import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { refreshMs } from '../../../base/api/refresh-ms.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../../base/api/trpc.ts'
import { type Periods, periodsOf } from './periods.ts'
import type { RunFilter } from './run-filter.ts'

const MIN_SPAN_MS = 3_600_000

export type Figures = RouterOutputs['insights']['figures'] & Periods

export const facetsQuery = (projectId: string) =>
  trpc.insights.facets.queryOptions({ projectId }, { refetchInterval: 60_000 })

async function fetchFigures(filter: RunFilter): Promise<Figures> {
  const { firstRunAt } = await queryClient.ensureQueryData(facetsQuery(filter.projectId))
  const now = Date.now()
  const to = Math.min(filter.to ?? now, now)
  const from = filter.withinMs ? now - filter.withinMs : (filter.from ?? Math.min(firstRunAt ?? to, to - MIN_SPAN_MS))
  const periods = periodsOf(from, to)
  const figures = await trpcClient.insights.figures.query({ ...filter, starts: periods.starts })
  return { ...figures, ...periods }
}

export const useFigures = (filter: RunFilter) =>
  useQuery({
    queryKey: [...trpc.insights.figures.pathKey(), filter],
    queryFn: () => fetchFigures(filter),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => refreshMs(state.data?.total.count),
  })

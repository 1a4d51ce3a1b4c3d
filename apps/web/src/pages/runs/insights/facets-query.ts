import { trpc } from '../../../base/api/trpc.ts'

export const facetsQuery = (projectId: string) =>
  trpc.insights.facets.queryOptions({ projectId }, { refetchInterval: 60_000 })

import { trpc } from '../../api/trpc.ts'

export const facetsQuery = (projectId: string) =>
  trpc.insights.facets.queryOptions({ projectId }, { refetchInterval: 60_000 })

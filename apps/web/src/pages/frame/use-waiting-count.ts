import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'

/** Approvals come and go in other tabs and processes, so whatever shows them asks again this often. */
export const REFRESH_MS = 3000

/** How many approvals wait in the inbox, across all projects. */
export const useWaitingCount = (): number | undefined =>
  useQuery(trpc.approvals.count.queryOptions(undefined, { refetchInterval: REFRESH_MS })).data

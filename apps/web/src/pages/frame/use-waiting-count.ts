import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'

/** Approvals come and go in other tabs and processes, so whatever shows them asks again this often. */
export const REFRESH_MS = 3000

/** A tab in the background goes on asking, for the count in its title. */
const BACKGROUND_REFRESH_MS = 15_000

/** How much waits in the inbox, across all projects. */
export function useWaitingCount() {
  const options = {
    refetchInterval: () => (document.hidden ? BACKGROUND_REFRESH_MS : REFRESH_MS),
    refetchIntervalInBackground: true,
  }
  const approvals = useQuery(trpc.approvals.count.queryOptions(undefined, options)).data ?? 0
  const conversations = useQuery(trpc.takeovers.count.queryOptions(undefined, options)).data ?? 0
  return { approvals, conversations, count: approvals + conversations }
}

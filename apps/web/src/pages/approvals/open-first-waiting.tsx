import { Navigate } from '@tanstack/react-router'
import { useInbox } from './use-inbox.ts'

/** Goes on to the top approval under Waiting, if there is one. */
export function OpenFirstWaiting() {
  const { query, items } = useInbox('waiting')
  // The list from an earlier visit may begin with one that has been decided since.
  const first = query.isFetching ? undefined : items?.[0]
  return first ? <Navigate to="/approvals/$id" params={{ id: first.approval.approvalId }} replace /> : null
}

import type { ApprovalSpan } from '@baton/spec'
import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { REFRESH_MS } from '../frame/use-waiting-count.ts'

export type InboxTab = 'waiting' | 'decided'

type Received = RouterOutputs['approvals']['get']

export type InboxItem = Omit<Received, 'approval'> & { approval: ApprovalSpan }

/** tRPC types a field of type `unknown`, such as `arguments`, as one that JSON may drop. */
export const asInboxItem = (item: Received) => item as InboxItem

/** The pages of a tab that have been loaded so far, as one list. */
export function useInbox(state: InboxTab) {
  const query = useInfiniteQuery(
    trpc.approvals.list.infiniteQueryOptions(
      { state },
      { getNextPageParam: (page) => page.nextCursor, refetchInterval: REFRESH_MS },
    ),
  )
  return { query, items: query.data?.pages.flatMap((page) => page.items.map(asInboxItem)) }
}

export type TakeoverItem = RouterOutputs['takeovers']['list'][number]

export const useTakeovers = (enabled = true) =>
  useQuery(trpc.takeovers.list.queryOptions(undefined, { enabled, refetchInterval: REFRESH_MS }))

import { useInfiniteQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { REFRESH_MS } from '../frame/use-waiting-count.ts'
import { asInboxItem } from './inbox-item.ts'

export type InboxTab = 'waiting' | 'decided'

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

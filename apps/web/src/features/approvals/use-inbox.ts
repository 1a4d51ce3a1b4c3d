import { useInfiniteQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { asInboxItem } from './inbox-item.ts'
import { REFRESH_MS } from './use-waiting-count.ts'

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

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { trpc } from '../../base/api/trpc.ts'
import type { ConversationFilter } from './use-conversation-filter.ts'

const REFRESH_MS = 3000

/** The conversations that match, kept up to date. */
export function useConversations(filter: ConversationFilter) {
  const list = useInfiniteQuery(
    trpc.transcripts.list.infiniteQueryOptions(filter, {
      getNextPageParam: (page) => page.nextCursor,
      // Each page that is on show is read again.
      refetchInterval: ({ state }) => REFRESH_MS * (state.data?.pages.length ?? 1),
      placeholderData: keepPreviousData,
    }),
  )
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = list
  // One request looks only so far back.
  const looksFurther = hasNextPage && !isError && data?.pages.at(-1)?.conversations.length === 0
  useEffect(() => {
    if (looksFurther && !isFetching && data) void fetchNextPage()
  }, [looksFurther, isFetching, data, fetchNextPage])

  const all = data?.pages.flatMap((page) => page.conversations)
  return { list, looksFurther, conversations: all && [...new Map(all.map((item) => [item.id, item])).values()] }
}

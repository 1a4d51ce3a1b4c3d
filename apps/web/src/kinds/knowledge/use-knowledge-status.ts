import type { KnowledgeBase } from '@baton/spec'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpcClient } from '../../api/trpc.ts'

export type FileStatus = RouterOutputs['knowledge']['status']['files'][number]

export const STATUS_KEY = ['knowledge-status']

export const isAtWork = ({ state }: FileStatus): boolean => state === 'reading' || state === 'embedding'

/** How a base's files stand, kept fresh while any is at work. */
export function useKnowledgeStatus({ files, language, embedding }: KnowledgeBase = {}) {
  const base = { files, language, embedding }
  return useQuery({
    queryKey: [...STATUS_KEY, base],
    queryFn: () => trpcClient.knowledge.status.mutate(base),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.files.some(isAtWork) ? 500 : false),
  })
}

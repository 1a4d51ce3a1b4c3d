import type { KnowledgeBase } from '@baton/spec'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { useProjectId } from '../../editor/document/document-store.ts'

export type FileStatus = RouterOutputs['knowledge']['status']['files'][number]

const STATUS_KEY = ['knowledge-status']

/** Asks again which files the open project has. */
export const refreshFiles = () =>
  Promise.all([
    queryClient.invalidateQueries({ queryKey: STATUS_KEY }),
    queryClient.invalidateQueries(trpc.grants.supplies.pathFilter()),
  ])

export const isAtWork = ({ state }: FileStatus): boolean => state === 'reading' || state === 'embedding'

/** How a base's files stand, kept fresh while any is at work. */
export function useKnowledgeStatus({ files, language, embedding }: KnowledgeBase = {}) {
  const base = { projectId: useProjectId(), files, language, embedding }
  return useQuery({
    queryKey: [...STATUS_KEY, base],
    queryFn: () => trpcClient.knowledge.status.mutate(base),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.files.some(isAtWork) ? 500 : false),
  })
}

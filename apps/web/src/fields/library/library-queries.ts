import { skipToken, useQuery } from '@tanstack/react-query'
import { queryClient, type RouterOutputs, trpc } from '../../base/api/trpc.ts'

export type LibraryEntry = RouterOutputs['library']['list'][number]

export const useLibrary = () => useQuery(trpc.library.list.queryOptions())

export const refreshLibrary = () => queryClient.invalidateQueries(trpc.library.list.queryFilter())

/** A version's contents. `data` stays undefined, with nothing loading, if the entry does not have that version. */
export function useBundle(entry: LibraryEntry | undefined, version: number | undefined) {
  const listed = entry?.versions.find((candidate) => candidate.version === version)
  const input = entry && listed ? { name: entry.name, version: listed.version } : skipToken
  const options = { staleTime: Number.POSITIVE_INFINITY }
  const { data, isLoading, error } = useQuery(trpc.library.bundle.queryOptions(input, options))
  return { data: data ?? undefined, isLoading, error }
}

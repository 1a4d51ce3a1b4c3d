import { useQuery } from '@tanstack/react-query'
import { queryClient, type RouterOutputs, trpc } from '../../base/api/trpc.ts'

export type ListedSecret = RouterOutputs['secrets']['list'][number]

/** The names, hosts and projects of the secrets that the user may use or give. */
export const useSecrets = () => useQuery(trpc.secrets.list.queryOptions())

export const refreshSecrets = () =>
  Promise.all([
    queryClient.invalidateQueries(trpc.secrets.list.pathFilter()),
    queryClient.invalidateQueries(trpc.grants.pathFilter()),
  ])

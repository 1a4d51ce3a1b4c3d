import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'

/** The secrets' names and hosts. */
export const useSecrets = () => useQuery(trpc.secrets.list.queryOptions())

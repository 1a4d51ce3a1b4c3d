import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'

/** The stdio servers that the operator has defined. */
export const useHostServers = () => useQuery(trpc.mcp.servers.queryOptions())

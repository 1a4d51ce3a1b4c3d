import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { useProjectId } from '../../editor/document/document-store.ts'

/** The stdio servers that the operator has defined, and the open project may use. */
export const useHostServers = () => useQuery(trpc.mcp.servers.queryOptions({ projectId: useProjectId() }))

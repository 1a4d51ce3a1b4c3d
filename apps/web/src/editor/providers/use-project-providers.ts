import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { useProjectId } from '../document/document-store.ts'

/** The providers that the open project may use, its default first. */
export const useProjectProviders = () => useQuery(trpc.providers.list.queryOptions({ projectId: useProjectId() }))

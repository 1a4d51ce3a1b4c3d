import { agentNamesById } from '@baton/spec'
import { useMemo } from 'react'
import { useDocument } from '../../../editor/document/document-store.ts'

/** The draft's name for each agent id. */
export function useAgentNames(): Map<string, string> {
  const agents = useDocument((project) => project.agents)
  return useMemo(() => agentNamesById({ agents }), [agents])
}

import { ownerOf } from '@baton/spec'
import { useDocument } from './document-store.ts'

/** Where an agent is written: its own entry, and that of its definition, which is the same unless it is an instance. */
export function useAgentPaths(agent: string): [own: string, owner: string] {
  const owner = useDocument((project) => {
    const { section, name } = ownerOf(project, agent)
    return `${section}.${name}`
  })
  return [`agents.${agent}`, owner]
}

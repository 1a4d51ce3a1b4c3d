import type { Change } from '@baton/spec'
import { create } from 'zustand'
import { useAgentPaths } from '../document/agent-paths.ts'

export const useShowsChanges = create(() => false)

/** Each entry that differs from the live version, by `section.name`, while the canvas shows that. */
export const useChangeMarks = create<{ marks?: Map<string, Change['type']> }>(() => ({}))

/** An instance changes with its definition. */
export function useAgentChange(name: string): Change['type'] | undefined {
  const [own, owner] = useAgentPaths(name)
  return useChangeMarks(({ marks }) => marks?.get(own) ?? (marks?.has(owner) ? 'changed' : undefined))
}

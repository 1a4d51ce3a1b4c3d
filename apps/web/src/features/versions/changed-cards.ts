import { type Change, ownerOf } from '@baton/spec'
import { create } from 'zustand'
import { useDocument } from '../../document/document-store.ts'

export const useShowsChanges = create(() => false)

/** Each entry that differs from the live version, by `section.name`, while the canvas shows that. */
export const useChangeMarks = create<{ marks?: Map<string, Change['type']> }>(() => ({}))

/** An instance changes with its definition. */
export function useAgentChange(name: string): Change['type'] | undefined {
  const owner = useDocument((project) => {
    const { section, name: owner } = ownerOf(project, name)
    return `${section}.${owner}`
  })
  return useChangeMarks(({ marks }) => marks?.get(`agents.${name}`) ?? (marks?.has(owner) ? 'changed' : undefined))
}

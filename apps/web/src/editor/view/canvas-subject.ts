import { type Owner, own } from '@baton/spec'
import { useCallback, useMemo } from 'react'
import { useDocument } from '../document/document-store.ts'
import { useBuilderSearch, useMergeSearch } from './builder-view.ts'

/** The agent or definition whose canvas is open. Undefined for the Overview, which also stands in for one that is gone. */
export function useSubject(): Owner | undefined {
  const section = useBuilderSearch((search) => (search.agent ? 'agents' : 'definitions'))
  const name = useBuilderSearch((search) => search.agent ?? search.definition)
  const exists = useDocument((project) => name !== undefined && own<object>(project[section], name) !== undefined)
  return useMemo(() => (name && exists ? { section, name } : undefined), [section, name, exists])
}

/** Opens the canvas of an agent or definition and selects it; with none, the Overview. */
export function useOpenCanvas() {
  const mergeSearch = useMergeSearch()
  return useCallback(
    (owner?: Owner) => {
      const agent = owner?.section === 'agents' ? owner.name : undefined
      const definition = owner?.section === 'definitions' ? owner.name : undefined
      const selection = owner && ({ select: `${owner.section}.${owner.name}` } as const)
      void mergeSearch({ agent, definition, ...selection })
    },
    [mergeSearch],
  )
}

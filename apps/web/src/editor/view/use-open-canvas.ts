import type { Owner } from '@baton/spec'
import { useCallback } from 'react'
import { useMergeSearch } from './builder-view.ts'

/** Opens the canvas of an agent or definition and selects it; with none, the Overview. */
export function useOpenCanvas() {
  const mergeSearch = useMergeSearch()
  return useCallback(
    (owner?: Owner) => {
      const agent = owner?.section === 'agents' ? owner.name : undefined
      const definition = owner?.section === 'definitions' ? owner.name : undefined
      const selection = owner && ({ select: `${owner.section}.${owner.name}`, panel: 'inspector' } as const)
      void mergeSearch({ agent, definition, ...selection })
    },
    [mergeSearch],
  )
}

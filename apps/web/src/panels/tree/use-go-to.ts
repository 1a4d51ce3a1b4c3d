import { useCallback } from 'react'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { useOpenCanvas } from '../../editor/view/canvas-subject.ts'
import { getCards } from '../canvas/canvas-store.ts'
import type { TreeSectionName } from './tree-items.ts'

/** Shows an entry on a canvas and in the Inspector. A trigger that this canvas lacks is shown on the Overview. */
export function useGoTo() {
  const openCanvas = useOpenCanvas()
  const mergeSearch = useMergeSearch()
  return useCallback(
    (section: TreeSectionName, name: string) => {
      if (section === 'agents' || section === 'definitions') return openCanvas({ section, name })
      const select = `${section}.${name}`
      const overview = section === 'triggers' &&
        !getCards().some((node) => node.select === select) && { agent: undefined, definition: undefined }
      void mergeSearch({ select, ...overview })
    },
    [openCanvas, mergeSearch],
  )
}

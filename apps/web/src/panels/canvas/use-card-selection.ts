import type { NodeChangeset, ReactFlowProps } from '@xyflow/react'
import { useEffect, useMemo } from 'react'
import { useMergeSearch, useSelect, useSelection } from '../../editor/view/builder-view.ts'
import { selectionAt, selectionPath } from '../../editor/view/selection.ts'
import { cardRect, getCards, selectCards, selectedCards, useCanvasStore } from './canvas-store.ts'
import type { CardNode } from './graph/flow-elements.ts'
import { moveCards } from './layout-edits.ts'
import { useViewportControl } from './use-viewport-control.ts'

/** React Flow's handlers for selecting and moving. Any number of cards can be selected; the URL names one of them. */
export function useCardSelection() {
  const selection = useSelection()
  const path = selection && selectionPath(selection)
  const select = useSelect()
  const mergeSearch = useMergeSearch()
  const viewport = useViewportControl()

  useEffect(() => {
    if (selectedCards().some((node) => node.select === path)) return
    selectCards((node) => node.select === path)
    const [card] = selectedCards()
    if (card) viewport.reveal(cardRect(card))
  }, [path, viewport])

  return useMemo(() => {
    let isBoxing = false
    let isDragging = false
    const clear = () => void mergeSearch({ select: undefined }, { replace: true })
    const inspect = () => {
      const cards = selectedCards()
      if (cards.length === 1) select(selectionAt(cards[0]?.select))
      if (cards.length === 0) clear()
    }
    return {
      onNodesChange(changes: NodeChangeset<CardNode>) {
        // Sizes are fixed. Taking React Flow's measurements would only replace every node once it is rendered.
        for (const change of changes.getByType('dimensions')) changes.remove(change)
        if (changes.isEmpty()) return
        useCanvasStore.setState({ nodes: changes.applyTo(getCards()) })

        const settled = changes.getByType('position').filter((change) => !change.dragging)
        const ids = settled.map((change) => change.id)
        // A run of arrow keys is one gesture.
        if (ids.length > 0) moveCards(new Set(ids), isDragging ? undefined : `move ${ids}`)
        if (changes.getByType('select').length > 0 && !isBoxing) inspect()
      },
      onNodeClick: (_, node) => node.select && inspect(),
      onNodeDragStart: () => {
        isDragging = true
      },
      onNodeDragStop: () => {
        isDragging = false
      },
      onSelectionStart: () => {
        isBoxing = true
      },
      onSelectionEnd: () => {
        isBoxing = false
        inspect()
      },
      onPaneClick: clear,
    } satisfies ReactFlowProps<CardNode>
  }, [select, mergeSearch])
}

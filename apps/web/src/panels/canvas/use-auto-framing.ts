import { type Owner, ownerOf, sameData } from '@baton/spec'
import { useViewportStore } from '@xyflow/react'
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { getDocument } from '../../editor/document/document-store.ts'
import { useSelection } from '../../editor/view/builder-view.ts'
import { cardRect, getCards, selectedCards, useCanvasStore } from './canvas-store.ts'
import { boundsOf } from './graph/graph.ts'
import { useViewportControl } from './use-viewport-control.ts'
import { useViewStore } from './view-store.ts'
import { DETAIL_ZOOM, TITLE_ZOOM } from './zoom-levels.ts'

const cardsListing = (owner: Owner) =>
  getCards().filter((node) => node.type === 'agent' && sameData(ownerOf(getDocument(), node.data.name), owner))

/**
 * Frames the cards when the canvas opens, and again when it is resized, as by the form opening, until the user takes
 * over. The selected card stays in view, and new cards come into it.
 */
export function useAutoFraming(isReady: boolean): void {
  const viewport = useViewportControl()
  const selection = useSelection()
  const size = useViewportStore(({ width, height }) => (width && height ? `${width} ${height}` : undefined))
  const isOpen = useRef(false)

  const onResize = useEffectEvent(() => {
    const [card = selection?.kind === 'tool' ? cardsListing(selection.owner)[0] : undefined] = selectedCards()
    if (!isOpen.current) viewport.open()
    // Rather than make the card that is being edited too small to read, the others may go out of view.
    else if (useViewStore.getState().isFramed && viewport.frame(card ? DETAIL_ZOOM : TITLE_ZOOM)) return
    isOpen.current = true
    if (card) viewport.panTo(cardRect(card))
  })
  useLayoutEffect(() => {
    if (isReady && size) onResize()
  }, [isReady, size])

  useEffect(
    () =>
      useCanvasStore.subscribe(({ nodes }, before) => {
        if (nodes.length <= before.nodes.length) return
        // A first card that was dropped has a place in the document, and stays under the pointer.
        if (before.nodes.length === 0 && (nodes.length > 1 || !getDocument().layout)) return viewport.open()
        // An agent's canvas makes room for a new card by moving others, which must stay in view too.
        const known = new Map(before.nodes.map((node) => [node.id, node.position]))
        viewport.reveal(boundsOf(nodes.filter((node) => !sameData(known.get(node.id), node.position)).map(cardRect)))
      }),
    [viewport],
  )
}

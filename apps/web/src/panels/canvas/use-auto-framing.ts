import { type Owner, ownerOf, sameData } from '@baton/spec'
import { useReactFlow, useViewportStore } from '@xyflow/react'
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { getDocument } from '../../editor/document/document-store.ts'
import { useBuilderSearch, useSelection } from '../../editor/view/builder-view.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { isOnlyProposed } from '../../editor/view/shown-document.ts'
import { cardRect, getCards, selectedCards, useCanvasStore } from './canvas-store.ts'
import { LABEL_GAP } from './graph/auto-layout.ts'
import { boundsOf } from './graph/graph.ts'
import { useViewportControl } from './use-viewport-control.ts'
import { useViewStore } from './view-store.ts'
import { DETAIL_ZOOM, TITLE_ZOOM } from './zoom-levels.ts'

const cardsListing = (owner: Owner) =>
  getCards().filter((node) => node.type === 'agent' && sameData(ownerOf(getDocument(), node.data.name), owner))

/**
 * Frames the cards when the canvas opens, and again when it is resized, until the user takes over. Making room for the
 * form never zooms the Overview out. The selected card stays in view, new cards come into it, and the
 * copilot's bar covers none that it proposes.
 */
export function useAutoFraming(isReady: boolean): void {
  const viewport = useViewportControl()
  const flow = useReactFlow()
  const selection = useSelection()
  const isFormOpen = useBuilderSearch((search) => search.select !== undefined)
  const isOverview = !useSubject()
  const width = useViewportStore((state) => state.width)
  const height = useViewportStore((state) => state.height)
  const lastHeight = useRef(0)

  const onResize = useEffectEvent(() => {
    const [selected] = selectedCards()
    const card = selected ?? (selection?.kind === 'tool' ? cardsListing(selection.owner)[0] : undefined)
    const before = lastHeight.current
    lastHeight.current = height
    if (!before) viewport.open()
    else if (useViewStore.getState().isFramed) {
      const keepsZoom = isOverview && isFormOpen && height === before
      // Rather than make the card that is being edited too small to read, the others may go out of view.
      const readable = card ? DETAIL_ZOOM : TITLE_ZOOM
      if (viewport.frame(keepsZoom ? flow.getZoom() : readable)) return
      if (keepsZoom) viewport.panTo(boundsOf(getCards().map(cardRect)))
    }
    if (!card && height < before) viewport.keepShown(before)
    if (!card) return
    const rect = cardRect(card)
    // A tool may be the label beside its card.
    viewport.panTo(selected ? rect : { ...rect, width: rect.width + LABEL_GAP })
  })
  useLayoutEffect(() => {
    if (isReady && width && height) onResize()
  }, [isReady, width, height])

  useEffect(
    () =>
      useViewStore.subscribe(({ barHeight }, before) => {
        const proposed = getCards().filter((node) => isOnlyProposed(node.select))
        if (barHeight !== before.barHeight) viewport.keepClear(proposed.map(cardRect))
      }),
    [viewport],
  )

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

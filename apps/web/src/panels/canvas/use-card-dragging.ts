import type { Position } from '@baton/spec'
import { type PositionChange, type ReactFlowProps, useReactFlow } from '@xyflow/react'
import { useMemo, useRef } from 'react'
import { cardRect, getCards, selectCards, useCanvasStore } from './canvas-store.ts'
import type { CardNode } from './graph/flow-elements.ts'
import { overlaps } from './graph/free-spot.ts'
import { boundsOf } from './graph/graph.ts'
import { snap } from './graph/snap.ts'
import { moveCards, placeNextCopies } from './layout-edits.ts'
import { useEditActions } from './use-edit-actions.ts'
import { useViewportControl } from './use-viewport-control.ts'
import { keepView, useViewStore } from './view-store.ts'

/** In pixels on screen. */
const SNAP_REACH = 6

/** Dragged cards snap to the others in view, unless Ctrl is held. With Alt, it is copies that are dropped. */
export function useCardDragging() {
  const flow = useReactFlow()
  const viewport = useViewportControl()
  const actions = useRef<ReturnType<typeof useEditActions>>(undefined)
  actions.current = useEditActions()

  return useMemo(() => {
    /** The dragged cards as they were, and the keys that are held. */
    let drag: { before: Map<string, CardNode>; copies?: boolean; isFree?: boolean } | undefined

    function readKeys({ altKey, ctrlKey, metaKey }: MouseEvent | TouchEvent): void {
      if (!drag) return
      drag.isFree = ctrlKey || metaKey
      if (drag.copies === altKey) return
      drag.copies = altKey
      useViewStore.setState({ originals: altKey ? [...drag.before.values()].map(cardRect) : [] })
    }

    function dropCopies(before: Map<string, CardNode>): void {
      const place = boundsOf(getCards().flatMap((node) => (before.has(node.id) ? cardRect(node) : [])))
      useCanvasStore.setState({ nodes: getCards().map((node) => before.get(node.id) ?? node) })
      selectCards(({ id }) => before.has(id))
      placeNextCopies(place)
      actions.current?.duplicate()
    }

    return {
      /** Alters the positions in `moves`. */
      snap(moves: PositionChange[]): void {
        const before = drag?.before
        const rects = moves.flatMap(({ id, position }) => {
          const node = before?.get(id)
          return node && position ? cardRect({ ...node, position }) : []
        })
        if (!before || rects.length === 0) return
        const view = viewport.visible()
        const others = getCards().flatMap((node) => (before.has(node.id) || drag?.isFree ? [] : cardRect(node)))
        const inView = [...others.filter((rect) => overlaps(rect, view)), ...useViewStore.getState().originals]
        const { offset, guides } = snap(boundsOf(rects), inView, SNAP_REACH / flow.getZoom())
        for (const move of moves) move.position &&= shifted(move.position, offset)
        useViewStore.setState({ guides })
      },
      /** Stores the moves that have ended. */
      settle(moves: PositionChange[]): void {
        const ids = moves.filter(({ dragging }) => !dragging).map(({ id }) => id)
        if (ids.length === 0) return
        if (drag?.copies) dropCopies(drag.before)
        // A run of arrow keys is one gesture.
        else moveCards(new Set(ids), drag ? undefined : `move ${ids}`)
      },
      handlers: {
        onNodeDragStart(event, _, nodes) {
          keepView()
          const ids = new Set(nodes.map(({ id }) => id))
          drag = { before: new Map(getCards().flatMap((node) => (ids.has(node.id) ? [[node.id, node]] : []))) }
          readKeys(event)
        },
        onNodeDrag: readKeys,
        onNodeDragStop() {
          drag = undefined
          useViewStore.setState({ guides: [], originals: [] })
        },
      } satisfies ReactFlowProps<CardNode>,
    }
  }, [flow, viewport])
}

const shifted = ({ x, y }: Position, by: Position): Position => ({ x: x + by.x, y: y + by.y })

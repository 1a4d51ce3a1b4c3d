import { sameData } from '@baton/spec'
import { useViewportStore } from '@xyflow/react'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { cardRect, useCanvasStore } from './canvas-store.ts'
import { boundsOf, type Size } from './graph/graph.ts'
import { useViewportControl } from './use-viewport-control.ts'

/**
 * Frames the cards when the canvas opens, and brings new ones into view. If all were in view when the canvas is
 * resized, as by the trace opening, they stay in view. Returns React Flow's `onMoveStart`.
 */
export function useAutoFraming(isReady: boolean) {
  const viewport = useViewportControl()
  const width = useViewportStore((state) => state.width)
  const height = useViewportStore((state) => state.height)
  const lastSize = useRef<Size>(undefined)
  const userMoved = useRef(false)

  useLayoutEffect(() => {
    if (!isReady || !width || !height) return
    const before = lastSize.current
    lastSize.current = { width, height }
    if (!before) return viewport.open()
    const now = viewport.visible()
    const scale = now.width / width
    const heldAll = viewport.holdsEverything({ ...now, width: before.width * scale, height: before.height * scale })
    if (heldAll && !(userMoved.current && viewport.holdsEverything(now))) viewport.open()
  }, [isReady, width, height, viewport])

  useEffect(
    () =>
      useCanvasStore.subscribe(({ nodes }, before) => {
        if (nodes.length <= before.nodes.length) return
        if (before.nodes.length === 0) return viewport.open()
        // An agent's canvas makes room for a new card by moving others, which must stay in view too.
        const known = new Map(before.nodes.map((node) => [node.id, node.position]))
        viewport.reveal(boundsOf(nodes.filter((node) => !sameData(known.get(node.id), node.position)).map(cardRect)))
      }),
    [viewport],
  )

  return (event: unknown) => {
    if (event) userMoved.current = true
  }
}

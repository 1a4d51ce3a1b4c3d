import { useViewportStore } from '@xyflow/react'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { cardRect, useCanvasStore } from './canvas-store.ts'
import { boundsOf } from './graph/graph.ts'
import { useViewportControl } from './use-viewport-control.ts'

/**
 * Frames the cards when the canvas opens, and again when it is resized, until the user has moved the view themselves.
 * Brings new cards into view. Returns React Flow's `onMoveStart`.
 */
export function useAutoFraming(isReady: boolean) {
  const viewport = useViewportControl()
  const size = useViewportStore(({ width, height }) => (width && height ? `${width}x${height}` : undefined))
  const userMoved = useRef(false)

  useLayoutEffect(() => {
    if (isReady && size && !userMoved.current) viewport.open()
  }, [isReady, size, viewport])

  useEffect(
    () =>
      useCanvasStore.subscribe(({ nodes }, before) => {
        if (nodes.length <= before.nodes.length) return
        if (before.nodes.length === 0) return viewport.open()
        const known = new Set(before.nodes.map((node) => node.id))
        viewport.reveal(boundsOf(nodes.filter((node) => !known.has(node.id)).map(cardRect)))
      }),
    [viewport],
  )

  return (event: unknown) => {
    if (event) userMoved.current = true
  }
}

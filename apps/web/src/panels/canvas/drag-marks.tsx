import { ViewportPortal } from '@xyflow/react'
import { useViewStore } from './view-store.ts'

/** While cards are dragged: the lines that they snap to, and the places of those that are being copied. */
export function DragMarks() {
  const guides = useViewStore((state) => state.guides)
  const originals = useViewStore((state) => state.originals)
  if (guides.length + originals.length === 0) return null
  const path = guides.map(({ x, y, width, height }) => `M${x},${y} l${width},${height}`).join(' ')
  return (
    <ViewportPortal>
      <svg aria-hidden className="pointer-events-none absolute z-1001 size-px overflow-visible fill-none">
        {originals.map((rect) => (
          <rect key={`${rect.x} ${rect.y}`} {...rect} rx={12} strokeDasharray="6 4" className="stroke-accent" />
        ))}
        {path && <path data-guides d={path} strokeWidth={1.25} className="stroke-handoff-solid" />}
      </svg>
    </ViewportPortal>
  )
}

import { type KeyboardEvent, type PointerEvent, useRef } from 'react'
import { cn } from './cn.ts'

const KEY_STEP = 16

interface SplitterProps {
  label: string
  /** The edge of its positioned parent that it lies on. */
  edge: 'left' | 'right' | 'top'
  /** In pixels, like `min` and `max`. */
  size: number
  min: number
  max: number
  /** Undefined, on a double click, asks for the usual size. */
  onResize: (size: number | undefined) => void
}

const EDGES = {
  left: 'inset-y-0 -left-px w-px cursor-col-resize after:inset-y-0 after:-inset-x-1',
  right: 'inset-y-0 -right-px w-px cursor-col-resize after:inset-y-0 after:-inset-x-1',
  top: 'inset-x-0 -top-px h-px cursor-row-resize after:inset-x-0 after:-inset-y-1',
}

/**
 * Resizes one panel that keeps its pixels while its neighbours come and go. A `ResizableGroup` would deal out
 * the shares of all its panels anew.
 */
export function Splitter({ label, edge, size, min, max, onResize }: SplitterProps) {
  const grip = useRef({ at: 0, size })
  const isUpright = edge !== 'top'
  const along = (event: PointerEvent) => (isUpright ? event.clientX : event.clientY)
  const move = (from: number, by: number) =>
    onResize(Math.round(Math.max(min, Math.min(max, from + (edge === 'right' ? by : -by)))))

  function onKeyDown(event: KeyboardEvent): void {
    const [back, forth] = isUpright ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown']
    if (event.key === back) move(size, -KEY_STEP)
    else if (event.key === forth) move(size, KEY_STEP)
    else if (event.key === 'Home') onResize(min)
    else if (event.key === 'End') onResize(max)
    else return
    event.preventDefault()
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: An hr cannot have the pseudo-element that makes it easy to grab.
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={size}
      aria-valuemin={min}
      aria-valuemax={max}
      className={cn(
        'absolute z-20 touch-none select-none outline-none ring-accent after:absolute',
        'hover:bg-accent focus-visible:bg-accent focus-visible:ring-1 active:bg-accent active:ring-1',
        EDGES[edge],
      )}
      onPointerDown={(event) => {
        grip.current = { at: along(event), size }
        event.currentTarget.setPointerCapture(event.pointerId)
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          move(grip.current.size, along(event) - grip.current.at)
      }}
      onDoubleClick={() => onResize(undefined)}
      onKeyDown={onKeyDown}
    />
  )
}

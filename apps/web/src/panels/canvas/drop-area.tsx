import { behaviourOf, nameInWords, type Owner, ownerOf, ownerTitle, type Position, readJson } from '@baton/spec'
import { useReactFlow } from '@xyflow/react'
import { type DragEvent, type ReactNode, useState } from 'react'
import { toast } from '../../base/ui/toast.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { cardRect } from './canvas-store.ts'
import type { CardNode } from './graph/flow-elements.ts'
import type { Rect } from './graph/graph.ts'
import { draggedItem, MEDIA_TYPE, type PaletteItem } from './palette-drag.ts'

/** The card that takes an item, and the agent or definition that gets it. */
export interface DropTarget {
  card: CardNode
  owner: Owner
}

interface DropAreaProps {
  targetAt(point: Position): DropTarget | undefined
  /** For an agent or a trigger. A resource needs nothing but its target. */
  onDrop(item: Exclude<PaletteItem, { type: 'resource' }>, point: Position): void
  children: ReactNode
}

const whereToDrop = (name: string) => `Drop ${nameInWords(name)} on the agent that should use it.`

/** A sequence runs other agents, and has no tools of its own. */
const holdsTools = ({ section, name }: Owner) =>
  section === 'definitions' || behaviourOf(getDocument(), name) !== undefined

function hintFor(item: PaletteItem | undefined, target: DropTarget | undefined): string | undefined {
  const title = target && ownerTitle(getDocument(), target.owner)
  if (item?.type === 'resource') return title ? `Give ${nameInWords(item.name)} to ${title}` : whereToDrop(item.name)
  return item && title && (item.type === 'trigger' ? `Start ${title}` : `Add to the team of ${title}`)
}

/** Takes what is dragged from the tree, and says what dropping it would do. */
export function DropArea({ targetAt, onDrop, children }: DropAreaProps) {
  const flow = useReactFlow()
  const [hover, setHover] = useState<{ hint?: string; outline?: Rect }>()
  const pointOf = ({ clientX: x, clientY: y }: DragEvent) => flow.screenToFlowPosition({ x, y })

  function targetFor(item: PaletteItem | undefined, event: DragEvent): DropTarget | undefined {
    const target = targetAt(pointOf(event))
    return item?.type === 'resource' && target && !holdsTools(target.owner) ? undefined : target
  }

  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(MEDIA_TYPE)) return
    event.preventDefault()
    const target = targetFor(draggedItem(), event)
    const { x, y, zoom } = flow.getViewport()
    const rect = target && cardRect(target.card)
    const outline = rect && {
      x: rect.x * zoom + x,
      y: rect.y * zoom + y,
      width: rect.width * zoom,
      height: rect.height * zoom,
    }
    setHover({ hint: hintFor(draggedItem(), target), outline })
  }

  function drop(event: DragEvent): void {
    setHover(undefined)
    const data = event.dataTransfer.getData(MEDIA_TYPE)
    if (!data) return
    event.preventDefault()
    const item = readJson<PaletteItem>(data)
    const owner = targetFor(item, event)?.owner
    if (item.type !== 'resource') onDrop(item, pointOf(event))
    else if (!owner) toast.info(whereToDrop(item.name))
    else
      openDialog({
        type: 'add-tool',
        owner: owner.section === 'agents' ? ownerOf(getDocument(), owner.name) : owner,
        resource: item,
      })
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Add Tool and the Add menu do the same by keyboard.
    <div
      className="h-full"
      onDragOver={onDragOver}
      onDragEnter={onDragOver}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setHover(undefined)
      }
      onDrop={drop}
    >
      {children}
      {hover?.outline && (
        <div
          className="pointer-events-none absolute rounded-xl bg-accent/8 ring-2 ring-accent"
          style={{
            left: hover.outline.x,
            top: hover.outline.y,
            width: hover.outline.width,
            height: hover.outline.height,
          }}
        />
      )}
      {hover?.hint && (
        <p
          role="status"
          className="pointer-events-none absolute inset-x-3 top-14 mx-auto w-fit rounded-md bg-fg px-2.5 py-1 text-sm text-surface shadow-popover"
        >
          {hover.hint}
        </p>
      )}
    </div>
  )
}

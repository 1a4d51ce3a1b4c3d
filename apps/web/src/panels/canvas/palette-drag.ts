import { type ResourceSection, writeJson } from '@baton/spec'
import type { DragEvent } from 'react'

/** What can be dragged onto the canvas. With `definition`, an instance of it. A resource is dropped on a card. */
export type PaletteItem =
  | { type: 'agent'; definition?: string; start?: 'sequence' }
  | { type: 'trigger' }
  | { type: 'resource'; section: ResourceSection; name: string }

export const MEDIA_TYPE = 'application/x-baton-palette'

let dragged: PaletteItem | undefined

/** What is being dragged. The browser keeps a drag's data to itself until the drop. */
export const draggedItem = (): PaletteItem | undefined => dragged

export const dragProps = (item: PaletteItem) => ({
  draggable: true,
  onDragStart({ dataTransfer }: DragEvent) {
    dragged = item
    dataTransfer.setData(MEDIA_TYPE, writeJson(item))
    dataTransfer.effectAllowed = 'copy'
  },
})

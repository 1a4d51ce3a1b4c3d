import { type ResourceSection, readJson, writeJson } from '@baton/spec'
import type { DragEvent } from 'react'

/** What can be dragged onto the canvas. With `definition`, an instance of it. A resource is dropped on a card. */
export type PaletteItem =
  | { type: 'agent'; definition?: string; start?: 'sequence' }
  | { type: 'trigger' }
  | { type: 'resource'; section: ResourceSection; name: string }

const MEDIA_TYPE = 'application/x-baton-palette'

export const dragProps = (item: PaletteItem) => ({
  draggable: true,
  onDragStart({ dataTransfer }: DragEvent) {
    dataTransfer.setData(MEDIA_TYPE, writeJson(item))
    dataTransfer.effectAllowed = 'copy'
  },
})

export const dropProps = (onDrop: (item: PaletteItem, event: DragEvent) => void) => ({
  onDragOver(event: DragEvent) {
    if (event.dataTransfer.types.includes(MEDIA_TYPE)) event.preventDefault()
  },
  onDrop(event: DragEvent) {
    const data = event.dataTransfer.getData(MEDIA_TYPE)
    if (!data) return
    event.preventDefault()
    onDrop(readJson(data), event)
  },
})

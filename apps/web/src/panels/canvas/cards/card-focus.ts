import { useNodeId } from '@xyflow/react'
import { useViewStore } from '../view-store.ts'

/** Whether the card that asks is being written in place. */
export function useIsEditing(): boolean {
  const id = useNodeId()
  return useViewStore(({ editing }) => editing === id)
}

/** A ref for a field that opens on a card, with its text selected. `autoFocus` would scroll the canvas. */
export function focusField(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus({ preventScroll: true })
  field?.select()
}

export const focusCardOf = (field: Element): void =>
  field.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true })

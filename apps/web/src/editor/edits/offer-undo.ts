import { toast } from '../../base/ui/toast.tsx'
import { undoEdit, useDocumentStore } from '../document/document-store.ts'

/** Tells of the edit that was just made, with a button that takes it back. */
export function offerUndo(message: string, description?: string): void {
  const id = toast(message, { description, action: { label: 'Undo', onClick: undoEdit } })
  // After another change, Undo would take back something else.
  const unsubscribe = useDocumentStore.subscribe(() => {
    toast.dismiss(id)
    unsubscribe()
  })
}

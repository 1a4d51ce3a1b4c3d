import { toast } from '../../base/ui/toast.tsx'
import { undoEdit, useDocumentStore } from '../document/document-store.ts'

/** Tells of the edit that was just made, with a button that takes it back. */
export function offerUndo(message: string, description?: string): void {
  const id = toast(message, { description, action: { label: 'Undo', onClick: undoEdit } })
  // After another edit of the user's own, Undo would take back something else.
  const unsubscribe = useDocumentStore.subscribe((now, before) => {
    if (now.history === before.history) return
    toast.dismiss(id)
    unsubscribe()
  })
}

import { getDocument, undoEdit, useDocumentStore } from '../../document/document-store.ts'
import { toast } from '../../ui/toast.tsx'
import { describeSelections, describeSideEffects, removeSelections } from './remove-selections.ts'
import type { Selection } from './selection.ts'
import { tryEdit } from './try-edit.ts'

/** Deletes without asking, then tells what went and offers Undo. Says whether anything went. */
export function deleteWithUndo(doomed: Selection[]): boolean {
  const before = getDocument()
  if (doomed.length === 0 || !tryEdit('Delete', (draft) => removeSelections(draft, doomed))) return false
  const after = getDocument()
  const id = toast(`Deleted ${describeSelections(doomed)}.`, {
    description: describeSideEffects(before, after, doomed),
    action: { label: 'Undo', onClick: () => getDocument() === after && undoEdit() },
  })
  // After another change, Undo would take back something else.
  const unsubscribe = useDocumentStore.subscribe(() => {
    toast.dismiss(id)
    unsubscribe()
  })
  return true
}

import { getDocument } from '../document/document-store.ts'
import type { Selection } from '../view/selection.ts'
import { offerUndo } from './offer-undo.ts'
import { describeSelections, describeSideEffects, removeSelections } from './remove-selections.ts'
import { tryEdit } from './try-edit.ts'

/** Deletes without asking, then tells what went and offers Undo. Says whether anything went. */
export function deleteWithUndo(doomed: Selection[]): boolean {
  const before = getDocument()
  if (doomed.length === 0 || !tryEdit('Delete', (draft) => removeSelections(draft, doomed))) return false
  offerUndo(`Deleted ${describeSelections(before, doomed)}.`, describeSideEffects(before, doomed))
  return true
}

import { BatonError, type Project } from '@baton/spec'
import { toast } from '../../base/ui/toast.tsx'
import { editDocument, refuseIfReadOnly } from '../document/document-store.ts'

/** An edit made outside a form, where a refusal has no field to appear at. Says whether it was made. */
export function tryEdit(label: string, recipe: (draft: Project) => void): boolean {
  if (refuseIfReadOnly()) return false
  try {
    editDocument(label, recipe)
    return true
  } catch (error) {
    if (!(error instanceof BatonError)) throw error
    toast.error(error.message)
    return false
  }
}

import { useState } from 'react'
import {
  discardUnfinished,
  type EditPlace,
  keepUnfinished,
  type UnfinishedEdit,
  useUnfinishedAt,
} from '../../editor/unfinished/unfinished-edits.ts'
import { fieldPath, type ValueBinding } from './binding.ts'

/** Undefined unless the binding is into the document: a dialog or a request's form refuses to be sent with an error. */
export const placeOf = (binding: ValueBinding<unknown>, label: string): EditPlace | undefined =>
  'project' in binding.form && !('isPreview' in binding.form) ? { path: fieldPath(binding), label } : undefined

/** A field's state. While that has an error it is kept under `place`, so that leaving the form loses nothing. */
export function useTyped<T extends UnfinishedEdit['typed']>(place: EditPlace | undefined) {
  const [local, setLocal] = useState<T>()
  const kept = useUnfinishedAt(place)?.typed as T | undefined

  function set(typed: T | undefined): void {
    const isKept = place && typed?.error !== undefined
    setLocal(isKept ? undefined : typed)
    if (isKept) keepUnfinished({ ...place, typed })
    else if (place) discardUnfinished(place)
  }

  return [kept ?? local, set] as const
}

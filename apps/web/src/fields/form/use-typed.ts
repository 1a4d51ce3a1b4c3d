import { useState } from 'react'
import {
  discardUnfinished,
  type EditPlace,
  keepUnfinished,
  type UnfinishedEdit,
  useUnfinishedAt,
  useUnfinishedEdits,
} from '../../editor/unfinished/unfinished-edits.ts'
import { fieldPath, type ValueBinding } from './binding.ts'

/** Undefined unless the binding is into the document: a dialog or a request's form refuses to be sent with an error. */
export const placeOf = (binding: ValueBinding<unknown>, label: string): EditPlace | undefined =>
  binding.form.project && !('isPreview' in binding.form) ? { path: fieldPath(binding), label } : undefined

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

/**
 * For a field with rows, whose places have labels that go on from their row's: "Tags, item 2". What is kept in the row
 * `from` moves to the row `to`, or is discarded if there is none.
 */
export function useMoveTyped(field: EditPlace | undefined) {
  const edits = useUnfinishedEdits()
  return (from: string, to?: string): void => {
    for (const edit of edits) {
      if (edit.path !== field?.path || !`${edit.label},`.startsWith(`${from},`)) continue
      discardUnfinished(edit)
      if (to !== undefined) keepUnfinished({ ...edit, label: to + edit.label.slice(from.length) })
    }
  }
}

import { isRecord, nameSchema, uniqueName, valueAt } from '@baton/spec'
import { produce } from 'immer'
import { useDocumentStore } from '../../editor/document/document-store.ts'
import { type Binding, setAt } from './binding.ts'

/**
 * What the server needs to try out a tool or a resource as its form shows it. One that is still being added has no
 * name yet, and gets one for the occasion.
 */
export function draftInput({ form, path, value }: Binding<unknown>) {
  const { projectId } = useDocumentStore.getState()
  const [parent, key = ''] = [path.slice(0, -1), path.at(-1)]
  if (nameSchema.safeParse(key).success) return { projectId, document: form.project, name: key }
  const siblings = valueAt(form.project, parent)
  const name = uniqueName('unsaved', Object.keys(isRecord(siblings) ? siblings : {}))
  const document = produce(form.project, (draft) => {
    setAt(draft, path, undefined)
    setAt(draft, [...parent, name], value)
  })
  return { projectId, document, name }
}

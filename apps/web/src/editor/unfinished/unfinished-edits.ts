import { isRecord, type Project, readJson, valueAt, writeJson } from '@baton/spec'
import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { getDocument, useDocumentStore } from '../document/document-store.ts'
import { followRenames, selectionAt, selectionExists, selectionPath } from '../view/selection.ts'

/** Where something is typed. */
export interface EditPlace {
  /** The field, as a problem's path. */
  path: string
  /** The field's label, which tells apart several controls at one path. */
  label: string
}

/** What was typed into a field and cannot go into the document yet, such as a schema with a stray comma. */
export interface UnfinishedEdit extends EditPlace {
  /** The field's own record of it, as JSON. */
  typed: { error?: string; isSecret?: boolean }
}

interface KeptEdit extends UnfinishedEdit {
  /** How many keys of the path led to what holds the field. If that goes, as a memory that is turned off, so does the field. */
  depth: number
}

/** Those of the open project. They outlive their form, and in this browser a reload too. */
const useStore = create<{ edits: KeptEdit[] }>(() => ({ edits: [] }))

const prefix = () => `baton.unfinished.${useDocumentStore.getState().projectId}.`
const keyOf = ({ path, label }: EditPlace) => `${prefix()}${path}#${label}`
const isAt = (place: EditPlace) => (edit: EditPlace) => edit.path === place.path && edit.label === place.label

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage)
  } catch {
    // Where storage is blocked or full, an edit lasts until the page is closed.
    return undefined
  }
}

export function discardUnfinished(place: EditPlace): void {
  const { edits } = useStore.getState()
  if (!edits.some(isAt(place))) return
  useStore.setState({ edits: edits.filter((edit) => !isAt(place)(edit)) })
  withStorage((storage) => storage.removeItem(keyOf(place)))
}

/** How many keys of a field's path, without its own, lead to something. */
function depthIn(project: Project, path: string): number {
  const keys = path.split('.')
  return keys.findLastIndex((_, length) => valueAt(project, keys.slice(0, length)) !== undefined)
}

export function keepUnfinished(unfinished: UnfinishedEdit): void {
  const edit = { ...unfinished, depth: depthIn(getDocument(), unfinished.path) }
  useStore.setState(({ edits }) => ({ edits: [...edits.filter((other) => !isAt(edit)(other)), edit] }))
  withStorage((storage) =>
    edit.typed.isSecret ? storage.removeItem(keyOf(edit)) : storage.setItem(keyOf(edit), writeJson(edit)),
  )
}

function load(): void {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix()))) ?? []
  const stored = keys.map((key) => withStorage((storage) => readJson<KeptEdit>(storage.getItem(key) ?? '')))
  useStore.setState({ edits: stored.filter((edit): edit is KeptEdit => isRecord(edit?.typed)) })
}

function moveWithRenames(): void {
  for (const edit of useStore.getState().edits) {
    const holder = selectionAt(edit.path)
    if (!holder) continue
    const now = followRenames(getDocument(), useDocumentStore.getState().renames, holder)
    const path = selectionPath(now) + edit.path.slice(selectionPath(holder).length)
    if (path === edit.path) continue
    discardUnfinished(edit)
    keepUnfinished({ ...edit, path })
  }
}

load()
useDocumentStore.subscribe((now, before) => (now.projectId === before.projectId ? moveWithRenames() : load()))

export const useUnfinishedAt = (place: EditPlace | undefined): UnfinishedEdit | undefined =>
  useStore(({ edits }) => place && edits.find(isAt(place)))

function hasHolder(project: Project, { path, depth }: KeptEdit): boolean {
  const holder = selectionAt(path)
  return (!holder || selectionExists(project, holder)) && depthIn(project, path) >= depth
}

/** What is typed and not saved. An edit of something that was deleted is left out, until undo brings that back. */
export function useUnfinishedEdits(): UnfinishedEdit[] {
  const edits = useStore((state) => state.edits)
  return useDocumentStore(useShallow(({ document }) => edits.filter((edit) => hasHolder(document, edit))))
}

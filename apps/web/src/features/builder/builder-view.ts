import { useRouter, useSearch } from '@tanstack/react-router'
import { useCallback, useMemo } from 'react'
import { create } from 'zustand'
import { useDocument, useDocumentStore } from '../../document/document-store.ts'
import {
  followRenames,
  type Selection,
  selectionAt,
  selectionExists,
  selectionIdentity,
  selectionPath,
} from './selection.ts'

export type { Selection }

/** What the builder shows. It lives in the URL. */
export interface BuilderSearch {
  /** The agent, or else the definition, whose canvas is open. With neither, the Overview is. */
  agent?: string
  definition?: string
  select?: string
  panel?: 'chat' | 'inspector'
  conversation?: string
  run?: string
  span?: string
}

/** The URL changes a moment after the document does, so it is always read through the renames. */
function withCurrentNames(search: BuilderSearch): BuilderSearch {
  const { document, renames } = useDocumentStore.getState()
  const selection = selectionAt(search.select)
  return {
    ...search,
    agent: search.agent && renames.follow('agents', document.agents, search.agent),
    definition: search.definition && renames.follow('definitions', document.definitions, search.definition),
    select: selection && selectionPath(followRenames(document, renames, selection)),
  }
}

export const useRenameCount = (): number => useDocumentStore((state) => state.renames.count)

export function useBuilderSearch<T>(selector: (search: BuilderSearch) => T): T {
  useRenameCount()
  const select = (search: object): unknown => selector(withCurrentNames(search))
  return useSearch({ strict: false, select, structuralSharing: false }) as T
}

/** Merges into the search params; undefined removes one. */
export function useSetBuilderSearch() {
  const router = useRouter()
  return useCallback(
    (changes: BuilderSearch, options: { replace?: boolean } = {}) =>
      router.navigate({
        to: '.',
        search: (search: object) => ({ ...withCurrentNames(search), ...changes }),
        ...options,
      }),
    [router],
  )
}

/** Undefined too while the URL names something that the document does not have. */
export function useSelection(): Selection | undefined {
  const path = useBuilderSearch((search) => search.select)
  const selection = useMemo(() => selectionAt(path), [path])
  return useDocument((document) => (selection && selectionExists(document, selection) ? selection : undefined))
}

/** A React key for the selection's form: it changes with the selection, but not when that is renamed. */
export function useSelectionKey(): string {
  const selection = useSelection()
  return useDocumentStore((state) => (selection ? selectionIdentity(state.renames, selection) : 'project'))
}

const useFocusStore = create<{ field?: string }>(() => ({}))

/** The path of the field that is to take the focus. It lasts until the user's next key or click. */
export const useFocusRequest = (): string | undefined => useFocusStore((state) => state.field)

export function requestFocus(field: string): void {
  useFocusStore.setState({ field })
  const done = new AbortController()
  const clear = () => {
    done.abort()
    useFocusStore.setState({ field: undefined })
  }
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, clear, { capture: true, signal: done.signal })
}

/** Selects something and opens the Inspector on it. `field` is a problem's path. */
export function useSelect() {
  const setSearch = useSetBuilderSearch()
  return useCallback(
    (selection: Selection | undefined, { field }: { field?: string } = {}) => {
      const select = selection && selectionPath(selection)
      void setSearch({ select, panel: 'inspector' }, { replace: true }).then(() => field && requestFocus(field))
    },
    [setSearch],
  )
}

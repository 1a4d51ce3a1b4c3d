import { create } from 'zustand'
import { errorCode, isRefusal } from '../../base/api/error-message.ts'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { type RouterOutputs, trpcClient } from '../../base/api/trpc.ts'
import { loadDocument, replaceDocument, useDocumentStore } from './document-store.ts'
import { type DraftServer, DraftSync, type SyncState } from './draft-sync.ts'
import { Journal } from './journal.ts'
import type { Conflict } from './merge-documents.ts'

type StoredProject = RouterOutputs['projects']['get']

/** How the open project stands with the server. */
export const useProjectStatus = create<SyncState & Pick<StoredProject, 'live'>>(() => ({
  status: 'saved',
  atRisk: false,
  conflicts: [],
  live: null,
}))

let current: DraftSync | undefined
let lastSave: Promise<void> | undefined

/** Waits for the project that was open before, since it may be this one with a save still under way. */
export async function fetchProject(name: string): Promise<StoredProject> {
  await Promise.all([lastSave, refreshSession()])
  return trpcClient.projects.get.query({ name })
}

/** Makes a project the open one, and keeps it saved. Returns the function that closes it. */
export function openProject({ id, document, revision, live }: StoredProject): () => void {
  const closing = new AbortController()
  const { signal } = closing
  const server: DraftServer = {
    isRefusal,
    async load() {
      const stored = await trpcClient.projects.get.query({ id })
      if (!signal.aborted) useProjectStatus.setState({ live: stored.live })
      return stored
    },
    async save(draft) {
      try {
        return (await trpcClient.projects.save.mutate({ id, ...draft })).revision
      } catch (error) {
        if (errorCode(error) === 'stale-revision') return 'stale'
        throw error
      }
    },
  }
  const sync = new DraftSync({
    stored: { document, revision },
    server,
    // The time comes first so that entries sort oldest first.
    journal: new Journal(() => localStorage, id, `${Date.now()}-${Math.random().toString(36).slice(2)}`),
    onDocument: replaceDocument,
    onState: useProjectStatus.setState,
  })
  current = sync
  useProjectStatus.setState({ live })
  loadDocument(id, sync.document, () => sync.flush())
  const unsubscribe = useDocumentStore.subscribe((state) => sync.edit(state.document))

  // Nobody asked for these, so a failure is not reported here. The next save meets it, and shows it.
  const catchUp = () => void (window.document.hidden ? sync.flush() : sync.refresh()).catch(() => {})
  for (const type of ['focus', 'online', 'visibilitychange']) addEventListener(type, catchUp, { signal })
  addEventListener('beforeunload', (event) => useProjectStatus.getState().atRisk && event.preventDefault(), { signal })

  return () => {
    closing.abort()
    unsubscribe()
    current = undefined
    lastSave = sync.close()
  }
}

/** Takes up the stored draft and the live version, after something other than a save has changed them. */
export const refreshProject = async (): Promise<void> => current?.refresh()

export const dismissConflict = (conflict: Conflict): void => current?.dismiss(conflict)

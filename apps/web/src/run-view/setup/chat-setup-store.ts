import { readJson, type UploadedFile, writeJson } from '@baton/spec'
import { create } from 'zustand'
import { type PersistStorage, persist } from 'zustand/middleware'
import { useProjectId } from '../../editor/document/document-store.ts'
import type { ContextRow } from './context-rows.ts'
import type { ValuesById } from './given-values.ts'

/** What the tester has set up in one project's chat. It lasts as long as the tab. */
interface ChatSetup {
  /** The id of the agent for a new conversation. */
  agentId?: string
  /** The conversation last open; null after New Chat. */
  conversationId?: string | null
  context: ContextRow[]
  /** The values that go with the next message. */
  variables?: ValuesById
  /** The message being written. */
  text: string
  /** Its files, with null for one that is not uploaded yet. Set once any have been chosen. */
  files?: (UploadedFile | null)[]
}

const BLANK: ChatSetup = { context: [], text: '' }

const storage: PersistStorage<Record<string, ChatSetup>> = {
  getItem: (key) => readJson(sessionStorage.getItem(key) ?? 'null'),
  removeItem: (key) => sessionStorage.removeItem(key),
  setItem(key, value) {
    try {
      sessionStorage.setItem(key, writeJson(value))
    } catch {
      // A very long message may not fit. It stays in the box all the same, until the page is reloaded.
    }
  },
}

const useSetups = create(persist((): Record<string, ChatSetup> => ({}), { name: 'baton.chat', storage }))

export const getChatSetup = (projectId: string): ChatSetup => useSetups.getState()[projectId] ?? BLANK

export function changeChatSetup(projectId: string, changes: Partial<ChatSetup>): void {
  useSetups.setState({ [projectId]: { ...getChatSetup(projectId), ...changes } })
}

export function useChatSetup<K extends keyof ChatSetup>(key: K): ChatSetup[K] {
  const projectId = useProjectId()
  return useSetups((setups) => (setups[projectId] ?? BLANK)[key])
}

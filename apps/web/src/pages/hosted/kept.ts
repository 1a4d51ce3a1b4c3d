import { readJson, writeJson } from '@baton/spec'
import { askEmbedder, isEmbedded, tellEmbedder } from './embedder.ts'

/** Where this chat's routes are. */
export const CHAT_PATH = location.pathname.replace(/\/$/, '')

const KEY = `baton.chat ${CHAT_PATH}`

interface Kept {
  sessionId?: string
  visitorToken?: string
}

/** What outlives the page. Many browsers deny another site's frame its storage, so there the embedding site keeps it. */
export const kept: Kept = {}

/** What is stored now, which another tab may have changed. */
export async function readKept(): Promise<Kept> {
  try {
    return readJson((isEmbedded ? await askEmbedder('kept') : localStorage.getItem(KEY)) ?? '{}') ?? {}
  } catch {
    // With no storage, the chat lasts until a reload.
    return {}
  }
}

export function keep(changes: Kept): void {
  const json = writeJson(Object.assign(kept, changes))
  try {
    if (isEmbedded) tellEmbedder('keep', json)
    else localStorage.setItem(KEY, json)
  } catch {
    // As above.
  }
}

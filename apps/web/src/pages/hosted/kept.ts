import { readJson, writeJson } from '@baton/spec'
import { askEmbedder, isEmbedded, tellEmbedder } from './embedder.ts'

/** Where this chat's routes are. */
export const CHAT_PATH = location.pathname.replace(/\/$/, '')

const KEY = `baton.chat ${CHAT_PATH}`

/** What outlives the page, for all tabs. It holds nothing that was said. */
export interface Kept {
  visitorToken?: string
  /** Whose the rest is, if they are signed in. */
  userKey?: string
  /** The chat that was last looked at, and its last reply then. */
  sessionId?: string
  seenRunId?: string
  /** Until this time, the launcher loads the chat unasked, to hear of replies. */
  watchUntil?: number
}

/** With no storage, this lasts until a reload. */
let inMemory: Kept = {}
let lastChange: Promise<unknown> = Promise.resolve()

/** Many browsers deny another site's frame its storage, so there the embedding site keeps it. */
async function readStored(): Promise<Kept> {
  try {
    const json = isEmbedded ? await askEmbedder('kept') : localStorage.getItem(KEY)
    return (json && readJson<Kept | null>(json)) || inMemory
  } catch {
    return inMemory
  }
}

function store(kept: Kept): void {
  inMemory = kept
  const json = Object.values(kept).some(Boolean) ? writeJson(kept) : ''
  try {
    if (isEmbedded) tellEmbedder('keep', json)
    else if (json) localStorage.setItem(KEY, json)
    else localStorage.removeItem(KEY)
  } catch {
    // It is in memory.
  }
}

export const readKept = (): Promise<Kept> => lastChange.then(readStored)

/** Changes what is stored now, which another tab may have written. */
export function keep(change: (kept: Kept) => Kept): Promise<unknown> {
  lastChange = readKept().then((kept) => store(change(kept)))
  return lastChange
}

/** A visitor's token stays. It is the only way back to their chats, should the chat be public again. */
export const forgetUser = () => keep(({ visitorToken }) => ({ visitorToken }))

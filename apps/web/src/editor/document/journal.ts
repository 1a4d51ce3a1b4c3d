import { isRecord, readJson, writeJson } from '@baton/spec'
import { abridge, type UnsavedWork } from './unsaved-work.ts'

export type JournalStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>

function parseWork(text: string | null): UnsavedWork | undefined {
  try {
    const work = readJson<UnsavedWork>(text ?? '')
    return isRecord(work.base) && isRecord(work.document) && Array.isArray(work.conflicts) ? work : undefined
  } catch {
    return undefined
  }
}

/** Keeps one tab's unsaved work in the browser, so that closing the tab loses nothing. Each tab has its own entry. */
export class Journal {
  readonly #prefix: string
  readonly #key: string

  /** `storage` is a function because merely reading `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => JournalStorage,
    projectId: string,
    tabId: string,
  ) {
    this.#prefix = `baton.unsaved.${projectId}.`
    this.#key = this.#prefix + tabId
  }

  /** Says whether it worked: storage may be blocked or full. */
  write(work: UnsavedWork | undefined): boolean {
    try {
      if (work) this.storage().setItem(this.#key, writeJson(abridge(work)))
      else this.storage().removeItem(this.#key)
      return true
    } catch {
      return false
    }
  }

  /** What other tabs left behind. Discard an entry only once its work is held elsewhere. */
  leftovers(): { work: UnsavedWork; discard(): void }[] {
    try {
      const storage = this.storage()
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
      return keys.sort().flatMap((key) => {
        const work = key.startsWith(this.#prefix) && key !== this.#key && parseWork(storage.getItem(key))
        return work ? [{ work, discard: () => storage.removeItem(key) }] : []
      })
    } catch {
      return []
    }
  }
}

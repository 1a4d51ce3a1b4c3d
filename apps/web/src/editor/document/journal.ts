import { isRecord, type Project, readJson, writeJson } from '@baton/spec'
import { abridge, type Leftover, type UnsavedWork } from './unsaved-work.ts'

export type JournalStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>

/** Undefined if storage is blocked or full, or what it holds is damaged. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

const baseKeyOf = (key: string) => key.replace('unsaved', 'base')

/** Keeps one tab's unsaved work in the browser, so that closing the tab loses nothing. Each tab has its own entry. */
export class Journal {
  readonly #prefix: string
  readonly #key: string
  #base: Project | undefined

  /** `storage` is a function because merely reading `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => JournalStorage,
    projectId: string,
    readonly tabId: string,
  ) {
    this.#prefix = `baton.unsaved.${projectId}.`
    this.#key = this.#prefix + tabId
  }

  /** Says whether it worked. The whole base is written once for each save, and only if there is room beside the work. */
  write(work: UnsavedWork | undefined): boolean {
    const isKept = attempt(() => {
      const storage = this.storage()
      // A tab that was opened meanwhile has taken the entry, and the base with it.
      const hasBase = work?.base === this.#base && storage.getItem(this.#key) !== null
      if (!hasBase) storage.removeItem(baseKeyOf(this.#key))
      this.#base = work?.base
      if (work) storage.setItem(this.#key, writeJson(abridge(work)))
      else storage.removeItem(this.#key)
      if (work && !hasBase) attempt(() => storage.setItem(baseKeyOf(this.#key), writeJson(work.base)))
      return true
    })
    return isKept === true
  }

  /** What other tabs left behind. Discard an entry only once its work is held elsewhere. */
  leftovers(): (Leftover & { discard(): void })[] {
    const storage = attempt(this.storage)
    if (!storage) return []
    const read = <T>(key: string) => attempt(() => readJson<T>(storage.getItem(key) ?? ''))
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
    return keys.sort().flatMap((key) => {
      const work = key.startsWith(this.#prefix) && key !== this.#key && read<UnsavedWork>(key)
      if (!work || !isRecord(work.base) || !isRecord(work.document) || !Array.isArray(work.conflicts)) return []
      const discard = () => [key, baseKeyOf(key)].forEach((each) => void storage.removeItem(each))
      return { abridged: work, base: read<Project>(baseKeyOf(key)), discard }
    })
  }
}

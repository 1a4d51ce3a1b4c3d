import type { Project } from '@baton/spec'
import { isSameWriting } from './is-same-writing.ts'
import type { Journal } from './journal.ts'
import type { Conflict } from './merge-documents.ts'
import { joinConflicts, rebase } from './unsaved-work.ts'

export interface StoredDraft {
  document: Project
  revision: number
}

export interface DraftServer {
  load(): Promise<StoredDraft>
  /** Resolves to the new revision, or to 'stale' if somebody has saved since `revision`. */
  save(draft: StoredDraft): Promise<number | 'stale'>
  /** Whether the server turned a request down, so that sending it again cannot help. */
  isRefusal(error: unknown): boolean
}

export interface SyncState {
  status: 'saved' | 'saving' | 'failed'
  error?: unknown
  /** Whether closing the tab now would lose edits, because the browser could not keep them either. */
  atRisk: boolean
  conflicts: Conflict[]
}

interface DraftSyncOptions {
  stored: StoredDraft
  server: DraftServer
  journal: Journal
  /** Newer work from the server was merged in. */
  onDocument(document: Project): void
  onState(state: SyncState): void
}

const SAVE_DELAY_MS = 500
/** Edits that never pause, as in a long upload, are still saved this often. */
const LONGEST_SAVE_DELAY_MS = 5_000
const RETRY_DELAYS_MS = [1_000, 2_000, 5_000]
const LONGEST_RETRY_DELAY_MS = 10_000

/** Keeps one tab's document and the stored draft in step, and never lets either overwrite the other. */
export class DraftSync {
  #base: StoredDraft
  #sent: Project | undefined
  #document: Project
  #conflicts: Conflict[] = []
  #error: unknown
  #failures = 0
  #closed = false
  #timer: ReturnType<typeof setTimeout> | undefined
  #saveBy: number | undefined
  #queue: Promise<unknown> = Promise.resolve()

  /** Takes up what closed tabs left unsaved. */
  constructor(private readonly options: DraftSyncOptions) {
    this.#base = options.stored
    this.#document = options.stored.document
    const leftovers = options.journal.leftovers()
    for (const { work } of leftovers) {
      const { document, conflicts } = rebase(work, this.#document)
      this.#document = document
      this.#conflicts = joinConflicts(this.#conflicts, conflicts)
    }
    if (this.#report()) for (const { discard } of leftovers) discard()
    this.#saveIn(0)
  }

  get document(): Project {
    return this.#document
  }

  edit(document: Project): void {
    if (document === this.#document) return
    this.#document = document
    this.#report()
    this.#saveBy ??= Date.now() + LONGEST_SAVE_DELAY_MS
    this.#saveIn(Math.min(SAVE_DELAY_MS, this.#saveBy - Date.now()))
  }

  dismiss(conflict: Conflict): void {
    this.#conflicts = this.#conflicts.filter((other) => other !== conflict)
    this.#report()
  }

  /** Resolves once the server has every edit so far. */
  flush(): Promise<void> {
    this.#saveBy = undefined
    return this.#inTurn(async () => {
      try {
        while (this.#isDirty()) await this.#save()
        this.#error = undefined
        this.#failures = 0
      } catch (error) {
        this.#error = error
        if (this.options.server.isRefusal(error)) this.#sent = undefined
        else this.#saveIn(RETRY_DELAYS_MS[this.#failures++] ?? LONGEST_RETRY_DELAY_MS)
        throw error
      } finally {
        this.#report()
      }
    })
  }

  /** Takes up what was saved elsewhere. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#pull()
      this.#saveIn(0)
    })
  }

  /** Tries one last save. What that cannot store stays in the journal for the next visit. */
  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    await this.flush().catch(() => {})
  }

  #isDirty(): boolean {
    return this.#sent !== undefined || !isSameWriting(this.#document, this.#base.document)
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.#queue.then(task)
    this.#queue = result.catch(() => {})
    return result
  }

  #saveIn(delayMs: number): void {
    clearTimeout(this.#timer)
    // A failure shows in the state, so the rejection itself has nobody to go to.
    if (!this.#closed) this.#timer = setTimeout(() => this.flush().catch(() => {}), delayMs)
  }

  async #save(): Promise<void> {
    // An unanswered save is repeated as it was, so that at most one version's fate is ever unknown.
    this.#sent ??= this.#document
    const document = this.#sent
    this.#report()
    const revision = await this.options.server.save({ document, revision: this.#base.revision })
    if (revision === 'stale') return this.#pull()
    this.#base = { document, revision }
    this.#sent = undefined
  }

  async #pull(): Promise<void> {
    const stored = await this.options.server.load()
    if (stored.revision === this.#base.revision && stored.document.name === this.#base.document.name) return
    const { document, conflicts } = rebase(this.#work(), stored.document)
    this.#base = isSameWriting(document, stored.document) ? { ...stored, document } : stored
    this.#sent = undefined
    this.#document = document
    this.#conflicts = conflicts
    if (!this.#closed) this.options.onDocument(document)
    this.#report()
  }

  #work() {
    return { base: this.#base.document, sent: this.#sent, document: this.#document, conflicts: this.#conflicts }
  }

  /** Says whether the journal holds all that is unsaved. */
  #report(): boolean {
    const dirty = this.#isDirty()
    const holdsWork = dirty || this.#conflicts.length > 0
    const kept = this.options.journal.write(holdsWork ? this.#work() : undefined)
    const status = !dirty ? 'saved' : this.#error === undefined ? 'saving' : 'failed'
    const state = { status, error: this.#error, atRisk: holdsWork && !kept, conflicts: this.#conflicts } as const
    if (!this.#closed) this.options.onState(state)
    return kept
  }
}

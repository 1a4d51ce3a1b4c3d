import { type AttachmentLimits, BatonError, cleanFileName, type UploadedFile } from '@baton/spec'
import { createStore } from 'zustand'
import { ENGLISH_PARTS } from '../words/part-words.ts'
import type { Transfer } from './post-file.ts'
import { shrinkPhoto } from './shrink-photo.ts'
import type { ChosenFile } from './use-file-drop.ts'

/** A file of the message that is being written. With neither `uploaded` nor `fault`, it is on its way. */
export interface DraftFile {
  key: number
  name: string
  mediaType: string
  size: number
  /** Its bytes, unless the page has been reloaded since. */
  source?: File
  isShrunk?: boolean
  progress?: number
  uploaded?: UploadedFile
  fault?: string
}

export interface DraftState {
  files: DraftFile[]
  /** Why some of those chosen last were left out. */
  refusals: string[]
}

const aboutFile = (source: File) => ({
  source,
  name: cleanFileName(source.name),
  mediaType: source.type,
  size: source.size,
})

/** Why a file cannot be attached, if it cannot. */
export function refusalOf({ file, isFolder }: ChosenFile, maxBytes: number, words = ENGLISH_PARTS): string | undefined {
  const name = cleanFileName(file.name)
  if (isFolder) return words.isFolder(name)
  if (file.size === 0) return words.isEmpty(name)
  return file.size > maxBytes ? words.tooLarge(name, words.fileSize(maxBytes)) : undefined
}

/** The files that go with the next message. Each is uploaded as soon as it is chosen. */
export class AttachmentDraft {
  readonly store = createStore<DraftState>(() => ({ files: [], refusals: [] }))
  /** The language of its refusals. */
  words = ENGLISH_PARTS
  private readonly running = new Map<number, { abort(): void; done: Promise<void> }>()
  private lastKey = 0

  constructor(
    readonly limits: AttachmentLimits,
    private readonly upload: (file: File, transfer: Transfer) => Promise<UploadedFile>,
    restored: UploadedFile[] = [],
  ) {
    this.store.setState({ files: restored.map((uploaded) => ({ ...uploaded, key: ++this.lastKey, uploaded })) })
  }

  private get files(): DraftFile[] {
    return this.store.getState().files
  }

  add(chosen: ChosenFile[]): void {
    const refusals: string[] = []
    const fitting = chosen.filter((one) => {
      const mayShrink = one.file.type.startsWith('image/')
      const refusal = refusalOf(one, mayShrink ? Infinity : this.limits.fileBytes, this.words)
      if (refusal) refusals.push(refusal)
      return !refusal
    })
    const added = fitting.map(({ file }) => ({ key: ++this.lastKey, ...aboutFile(file) }))
    const extra = added.splice(this.limits.files - this.files.length).map(({ name }) => name)
    if (extra.length > 0) refusals.push(this.words.leftOut(this.limits.files, extra))
    this.store.setState({ files: [...this.files, ...added], refusals })
    for (const file of added) this.start(file)
  }

  /** Uploads a file, also again. */
  start({ key, source }: DraftFile): void {
    if (!source) return
    const stop = new AbortController()
    this.change(key, { progress: 0, uploaded: undefined, fault: undefined })
    const done = this.transfer(key, source, stop.signal)
      .catch((error: Error) => this.change(key, { fault: error.message }))
      .finally(() => this.running.delete(key))
    this.running.set(key, { abort: () => stop.abort(), done })
  }

  remove(gone: DraftFile[]): void {
    const keys = gone.map(({ key }) => key)
    for (const key of keys) this.running.get(key)?.abort()
    this.store.setState({ files: this.files.filter(({ key }) => !keys.includes(key)), refusals: [] })
  }

  /** Waits until the server has all the files. They stay in the draft, to be removed once their message is sent. */
  async whenUploaded(): Promise<(DraftFile & { uploaded: UploadedFile })[]> {
    for (const file of this.files) {
      if (file.fault || (file.uploaded && Date.parse(file.uploaded.expiresAt) < Date.now())) this.start(file)
    }
    for (const { done } of this.running.values()) await done
    return this.files.map(({ uploaded, ...file }) => {
      if (uploaded) return { ...file, uploaded }
      throw new BatonError('file-not-found', this.words.uploadFailed(file.name))
    })
  }

  private async transfer(key: number, chosen: File, signal: AbortSignal): Promise<void> {
    const { fileBytes } = this.limits
    const file = chosen.size > fileBytes ? await shrinkPhoto(chosen) : chosen
    if (!file || file.size > fileBytes) {
      this.store.setState(({ files, refusals }) => ({
        files: files.filter((other) => other.key !== key),
        refusals: [...refusals, this.words.tooLarge(cleanFileName(chosen.name), this.words.fileSize(fileBytes))],
      }))
      return
    }
    if (file !== chosen) this.change(key, { ...aboutFile(file), isShrunk: true })
    const uploaded = await this.upload(file, { signal, onProgress: (progress) => this.change(key, { progress }) })
    this.change(key, { uploaded, name: uploaded.name, mediaType: uploaded.mediaType })
  }

  private change(key: number, changes: Partial<DraftFile>): void {
    this.store.setState({ files: this.files.map((file) => (file.key === key ? { ...file, ...changes } : file)) })
  }
}

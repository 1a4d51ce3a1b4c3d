import {
  assertFileSize,
  fileNameSchema,
  type KnowledgeBase,
  knowledgeBaseSchema,
  LIMITS,
  own,
  pinFile,
} from '@baton/spec'
import { create } from 'zustand'
import { errorMessage } from '../../base/api/error-message.ts'
import { countOf } from '../../base/format/count-of.ts'
import { toast } from '../../base/ui/toast.tsx'
import { editDocument, getDocument, useDocumentStore } from '../../editor/document/document-store.ts'
import { uploadFile } from './stored-files.ts'
import { refreshFiles } from './use-knowledge-status.ts'

export interface Upload {
  id: number
  /** From `destinationOf`. */
  destination: string
  name: string
  progress: number
  error?: string
  /** Stops it, and takes it off the list. */
  dismiss(): void
}

/** Uploads that wait, run or have failed. They go on when their form closes. */
export const useUploads = create<Upload[]>(() => [])

const setUploads = (change: (uploads: Upload[]) => Upload[]) => useUploads.setState(change, true)

let count = 0
/** One at a time, so that files keep their order and saves still get through. */
let queue = Promise.resolve()

/** Stands for a knowledge base of the open project, also after a rename. */
export function destinationOf(base: string): string {
  const { projectId, renames } = useDocumentStore.getState()
  return `${projectId}/${renames.identity('knowledge', base)}`
}

function pin(destination: string, name: string, sha256: string, replaced: string | undefined): void {
  const baseName = Object.keys(getDocument().knowledge ?? {}).find((each) => destinationOf(each) === destination)
  if (!baseName) return void toast.error(`${name} was not added, since its knowledge base is no longer open.`)
  editDocument(`Add ${name}`, (draft) => {
    const base: KnowledgeBase = own(draft.knowledge, baseName) ?? {}
    pinFile(base, name, sha256)
    if (replaced && replaced !== name) delete base.files?.[replaced]
    const fault = knowledgeBaseSchema.safeParse(base).error?.issues[0]
    if (fault) throw new Error(fault.message)
  })
  // A file that was missing is there now, with no change to the document.
  void refreshFiles()
}

/** Uploads a file and pins it, in place of `replaced` and of any file with its name. */
function startUpload(base: string, file: File, replaced?: string): void {
  const id = ++count
  const name = file.name.normalize()
  const destination = destinationOf(base)
  const { projectId } = useDocumentStore.getState()
  const controller = new AbortController()
  const update = (change: Partial<Upload>) =>
    setUploads((uploads) => uploads.map((upload) => (upload.id === id ? { ...upload, ...change } : upload)))
  function fail(error: unknown): void {
    controller.abort()
    update({ error: errorMessage(error) })
  }
  function dismiss(): void {
    controller.abort()
    setUploads((uploads) => uploads.filter((upload) => upload.id !== id))
  }
  async function send(): Promise<void> {
    controller.signal.throwIfAborted()
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: controller.signal })
    const onProgress = (progress: number) => update({ progress })
    pin(destination, name, await uploadFile(file, { projectId, onProgress, signal: controller.signal }), replaced)
    dismiss()
  }

  setUploads((uploads) => [
    ...uploads.filter((upload) => !(upload.error && upload.name === name)),
    { id, destination, name, progress: 0, dismiss },
  ])
  try {
    const fault = fileNameSchema.safeParse(name).error?.issues[0]
    if (fault) throw new Error(fault.message)
    assertFileSize('It', file.size)
    queue = queue.then(send).catch(fail)
  } catch (error) {
    fail(error)
  }
}

/** Uploads all of the files or, if the knowledge base could not hold them, none. */
export function startUploads(base: string, files: File[], replaced?: string): void {
  const present = Object.keys(own(getDocument().knowledge, base)?.files ?? {}).filter((name) => name !== replaced)
  const coming = useUploads.getState().filter(({ destination, error }) => destination === destinationOf(base) && !error)
  const total = new Set([...present, ...[...coming, ...files].map(({ name }) => name.normalize())]).size
  if (total > LIMITS.knowledgeFiles) {
    const description = `That would make ${countOf(total, 'file')}, and a knowledge base holds ${countOf(LIMITS.knowledgeFiles, 'file')}. Choose fewer, or add another base.`
    toast.error('Nothing was uploaded.', { description })
  } else for (const file of files) startUpload(base, file, replaced)
}

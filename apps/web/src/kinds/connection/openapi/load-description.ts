import { DESCRIPTION_NOT_UTF8, DESCRIPTION_TOO_LARGE, FORMAT, MAX_DESCRIPTION_BYTES, readJson } from '@baton/spec'
import { trpcClient } from '../../../base/api/trpc.ts'
import { useDocumentStore } from '../../../editor/document/document-store.ts'
import type { WorkerAnswer, WorkerRequest } from './description-worker.ts'
import type { ApiDescription } from './read-description.ts'

async function textOf(from: File | string, signal: AbortSignal): Promise<WorkerRequest> {
  if (from instanceof File) {
    if (from.size > MAX_DESCRIPTION_BYTES) throw new Error(DESCRIPTION_TOO_LARGE)
    const bytes = await from.arrayBuffer()
    try {
      return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) }
    } catch {
      throw new Error(DESCRIPTION_NOT_UTF8)
    }
  }
  const { projectId } = useDocumentStore.getState()
  const input = { projectId, document: { format: FORMAT, name: 'import' }, url: from }
  const { text, url } = await trpcClient.connections.fetchDescription.mutate(input, { signal })
  return { text, source: url }
}

/** Reads a file, or a URL through the server. Megabytes of YAML take seconds, so a worker parses them. */
export async function loadDescription(from: File | string, signal: AbortSignal): Promise<ApiDescription> {
  const request = await textOf(from, signal)
  signal.throwIfAborted()
  const worker = new Worker(new URL('./description-worker.ts', import.meta.url), { type: 'module' })
  const answer = await new Promise<WorkerAnswer>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = () => resolve({ error: 'The description could not be read. Reload the page and try again.' })
    worker.postMessage(request)
  }).finally(() => worker.terminate())
  if ('error' in answer) throw new Error(answer.error)
  return readJson(answer.descriptionJson)
}

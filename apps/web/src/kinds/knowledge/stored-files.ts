import { fetchSignedIn } from '../../base/api/session.ts'

const UNREACHABLE = 'The Baton server cannot be reached. Check that it is running, then try again.'

export async function fetchFile({ name, sha256 }: { name: string; sha256: string }): Promise<Blob> {
  const response = await fetchSignedIn(`/api/v1/files/${sha256}`).catch(() => Promise.reject(new Error(UNREACHABLE)))
  if (!response.ok) throw new Error(`The server could not send ${name}. Upload it again, or delete it.`)
  return response.blob()
}

/** Gives it to the project, if there is one yet, and resolves with the hash to pin it by. `fetch` cannot report an upload's progress. */
export function uploadFile(
  file: Blob,
  {
    projectId,
    onProgress,
    signal,
  }: { projectId?: string; onProgress?(progress: number): void; signal?: AbortSignal } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const request = new XMLHttpRequest()
    request.open('POST', `/api/v1/files${projectId ? `?projectId=${projectId}` : ''}`)
    request.setRequestHeader('content-type', 'application/octet-stream')
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total)
    request.onload = () => {
      if (request.status === 200) resolve(request.response.sha256)
      else reject(new Error(request.response?.error?.message ?? `The upload was refused (HTTP ${request.status}).`))
    }
    request.onerror = () => reject(new Error(UNREACHABLE))
    request.onabort = () => reject(signal?.reason)
    signal?.addEventListener('abort', () => request.abort())
    request.send(file)
  })
}

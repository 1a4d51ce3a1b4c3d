export interface Transfer {
  /** From 0 to 1. */
  onProgress?(progress: number): void
  signal?: AbortSignal
}

/** Like `fetch`, which cannot report an upload's progress. */
export function postFile(
  url: string,
  file: Blob,
  { onProgress, signal, headers = [] }: Transfer & { headers?: [string, string][] },
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const request = new XMLHttpRequest()
    request.open('POST', url)
    for (const header of headers) request.setRequestHeader(...header)
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total)
    request.onload = () => {
      const lines = request.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm)
      const headers = [...lines].map(([, name = '', value = '']): [string, string] => [name, value])
      resolve(new Response(request.responseText, { status: request.status, headers }))
    }
    request.onerror = () => reject(new Error('The upload was cut off. Check your connection, and try again.'))
    request.onabort = () => reject(signal?.reason)
    signal?.addEventListener('abort', () => request.abort())
    request.send(file.slice(0, file.size, 'application/octet-stream'))
  })
}

import { MIMEType } from 'node:util'

/** A response's body as text in its own charset. At most `maxBytes` are read; `isCut` says if there was more. */
export async function readText(response: Response, maxBytes: number): Promise<{ text: string; isCut: boolean }> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > maxBytes) break
  }
  const type = response.headers.get('content-type')
  const charset = (type && new MIMEType(type).params.get('charset')) || 'utf-8'
  return { text: new TextDecoder(charset).decode(Buffer.concat(chunks).subarray(0, maxBytes)), isCut: size > maxBytes }
}

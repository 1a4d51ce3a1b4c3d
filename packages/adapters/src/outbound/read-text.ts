/** Only markup declares its own encoding. JSON or CSV that quotes a `<meta>` tag says nothing of itself. */
const MAY_BE_MARKUP = /^$|html|xml|octet-stream/i
const BYTE_ORDER_MARK_BYTES = 3

/** A response's body. Reading stops soon after `maxBytes`, so one that is longer than that may have been cut. */
export async function readBytes(response: Response, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > maxBytes) break
  }
  return Buffer.concat(chunks)
}

/** A response's body as text in its own encoding. At most `maxBytes` are read; `isCut` says if there was more. */
export async function readText(response: Response, maxBytes: number): Promise<{ text: string; isCut: boolean }> {
  const bytes = await readBytes(response, maxBytes)
  const type = response.headers.get('content-type') ?? ''
  // Its tables would slow every start.
  const { decodeBuffer } = await import('encoding-sniffer')
  const text = decodeBuffer(bytes.subarray(0, maxBytes), {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s"';,]+)/i.exec(type)?.[1],
    defaultEncoding: 'utf-8',
    maxBytes: MAY_BE_MARKUP.test(type) ? undefined : BYTE_ORDER_MARK_BYTES,
  })
  return { text, isCut: bytes.length > maxBytes }
}

import { PassThrough, Readable, Writable } from 'node:stream'

export type ZipEntry = [path: string, content: Iterable<string> | AsyncIterable<string | Uint8Array>]

/** Asks for each entry, and each piece of it, only as fast as the zip is read. A failure breaks the stream off. */
export async function zipStream(entries: AsyncIterable<ZipEntry>): Promise<Readable> {
  const { ZipWriter } = await import('@zip.js/zip.js/lib/zip-core-custom.js')
  const bytes = new PassThrough()
  async function fill() {
    const zip = new ZipWriter(Writable.toWeb(bytes), { useWebWorkers: false })
    for await (const [path, content] of entries) {
      await zip.add(path, Readable.toWeb(Readable.from(content, { objectMode: false })) as ReadableStream)
    }
    await zip.close()
  }
  fill().catch((error) => bytes.destroy(error))
  return bytes
}

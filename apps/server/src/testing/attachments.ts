import { createHash, randomUUID } from 'node:crypto'
import type { UploadedFile } from '@baton/spec'
import type { ApiClient } from './api-client.ts'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** A picture whose bytes no other has. */
export const newPhoto = (): Buffer => Buffer.concat([Buffer.from(PIXEL, 'base64'), Buffer.from(randomUUID())])

export const hashOf = (bytes: Buffer | string): string => createHash('sha256').update(bytes).digest('hex')

export const attached = (name: string, bytes: Buffer | string, mediaType?: string) => ({
  name,
  mediaType,
  data: Buffer.from(bytes).toString('base64'),
})

/** `base` is a project's URL in the API, or a chat's. */
export async function upload({ url, headers }: ApiClient, base: string, name: string, bytes: Buffer | string) {
  const address = `${url}${base}/attachments?name=${encodeURIComponent(name)}`
  const response = await fetch(address, { method: 'POST', headers, body: new Uint8Array(Buffer.from(bytes)) })
  return { status: response.status, body: (await response.json()) as UploadedFile }
}

export async function download({ url, headers }: ApiClient, path: string) {
  const response = await fetch(url + path, { headers })
  const bytes = Buffer.from(await response.arrayBuffer())
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes }
}

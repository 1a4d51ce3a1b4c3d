import { createHash } from 'node:crypto'
import { BatonError } from '@baton/spec'
import type { FileBytes } from './ports.ts'

export class InMemoryFiles implements FileBytes {
  private readonly stored = new Map<string, Uint8Array>()

  async put(bytes: Uint8Array): Promise<string> {
    const sha256 = createHash('sha256').update(bytes).digest('hex')
    this.stored.set(sha256, bytes)
    return sha256
  }

  async get(sha256: string): Promise<Uint8Array> {
    const bytes = this.stored.get(sha256)
    if (!bytes) throw new BatonError('file-not-found', 'This conversation has no such file.')
    return bytes
  }
}

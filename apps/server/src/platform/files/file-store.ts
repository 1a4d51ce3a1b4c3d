import { createHash } from 'node:crypto'
import { BatonError } from '@baton/spec'
import { breathe, type Db } from '../database/database.ts'

const PART_BYTES = 256 * 1024

/** Also for a file that the caller may not read. */
export const fileNotFound = (sha256: string) =>
  new BatonError('file-not-found', `There is no file with the hash ${sha256}.`)

/** Files by the hash of their bytes. Storing one twice, or from two processes at once, stores it once. */
export class FileStore {
  constructor(private readonly db: Db) {}

  async put(file: Buffer): Promise<{ sha256: string; size: number }> {
    const size = file.length
    const parts: Buffer[] = []
    const hash = createHash('sha256')
    for (let start = 0; start < size; start += PART_BYTES) {
      const part = file.subarray(start, start + PART_BYTES)
      parts.push(part)
      hash.update(part)
      await breathe()
    }
    const sha256 = hash.digest('hex')
    const usedAt = new Date()
    const { complete } = await this.db.storedFile.upsert({
      where: { sha256 },
      create: { sha256, size, usedAt },
      update: { usedAt },
    })
    if (complete) return { sha256, size }
    for (const [number, part] of parts.entries()) {
      await this.db.$executeRaw`
        INSERT INTO "FilePart" VALUES (${sha256}, ${number}, decode(${part.toString('base64')}, 'base64'))
        ON CONFLICT DO NOTHING`
      await breathe()
    }
    await this.db.storedFile.updateMany({ where: { sha256 }, data: { complete: true } })
    return { sha256, size }
  }

  /** The sizes of those that are stored. */
  async sizes(hashes: string[]): Promise<Map<string, number>> {
    const files = await this.db.storedFile.findMany({ where: { sha256: { in: hashes }, complete: true } })
    return new Map(files.map(({ sha256, size }) => [sha256, size]))
  }

  async get(sha256: string): Promise<{ size: number; bytes: AsyncIterable<Buffer> }> {
    const size = (await this.sizes([sha256])).get(sha256)
    if (size === undefined) throw fileNotFound(sha256)
    return { size, bytes: this.parts(sha256, size) }
  }

  private async *parts(sha256: string, size: number): AsyncGenerator<Buffer> {
    for (let number = 0; number * PART_BYTES < size; number++) {
      const [part] = await this.db.$queryRaw<{ text: string }[]>`
        SELECT encode(bytes, 'base64') AS text FROM "FilePart" WHERE sha256 = ${sha256} AND number = ${number}`
      if (!part) throw new Error('The file was deleted while it was read.')
      yield Buffer.from(part.text, 'base64')
      await breathe()
    }
  }
}

import { createHash } from 'node:crypto'
import { BatonError } from '@baton/spec'
import { breathe, type Db, type Tx } from '../database/database.ts'

const PART_BYTES = 256 * 1024

/** Also for a file that the caller may not read. */
export const fileNotFound = (sha256: string) =>
  new BatonError('file-not-found', `There is no file with the hash ${sha256}.`)

export interface StoredBytes {
  size: number
  bytes: AsyncIterable<Buffer>
}

/**
 * Files by the hash of their bytes. Storing one twice, or from two processes at once, stores it once.
 *
 * A file for documents has a `usedAt`, and is swept a day after the last has let go of it. Any other is *held* by the
 * rows of conversations and uploads, goes with the last of them, and does not exist for `sizes` and `get`.
 */
export class FileStore {
  constructor(private readonly db: Db) {}

  /** Without `hold`, the file is for documents. `hold` writes the row that holds it, before any byte is stored. */
  async put(
    file: Uint8Array,
    hold?: (tx: Tx, sha256: string) => Promise<unknown>,
  ): Promise<{ sha256: string; size: number }> {
    const size = file.length
    const parts: Buffer[] = []
    const hash = createHash('sha256')
    for (let start = 0; start < size; start += PART_BYTES) {
      const part = Buffer.from(file.buffer, file.byteOffset + start, Math.min(PART_BYTES, size - start))
      parts.push(part)
      hash.update(part)
      await breathe()
    }
    const sha256 = hash.digest('hex')
    const complete = await this.db.$transaction(async (tx) => {
      // The update locks the row, so `deleteUnheld` either is done with it or sees the hold.
      const [row] = await tx.$queryRaw<{ complete: boolean }[]>`
        INSERT INTO "StoredFile" AS f (sha256, size, "usedAt") VALUES (${sha256}, ${size}, CASE WHEN ${!hold} THEN now() END)
        ON CONFLICT (sha256) DO UPDATE SET "usedAt" = coalesce(excluded."usedAt", f."usedAt") RETURNING complete`
      await hold?.(tx, sha256)
      return row?.complete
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
    const where = { sha256: { in: hashes }, complete: true, usedAt: { not: null } }
    const files = await this.db.storedFile.findMany({ where })
    return new Map(files.map(({ sha256, size }) => [sha256, size]))
  }

  async get(sha256: string): Promise<StoredBytes> {
    const size = (await this.sizes([sha256])).get(sha256)
    if (size === undefined) throw fileNotFound(sha256)
    return { size, bytes: this.parts(sha256, size) }
  }

  /** A conversation can read only the files that it was given. */
  async getHeld(conversationId: string, sha256: string): Promise<StoredBytes> {
    const file = await this.db.storedFile.findFirst({
      where: { sha256, complete: true, uses: { some: { conversationId } } },
    })
    if (!file) throw fileNotFound(sha256)
    return { size: file.size, bytes: this.parts(sha256, file.size) }
  }

  /** Deletes the files that nothing holds and that no document has used since `unusedSince`: by default, ever. */
  async deleteUnheld(only: { among?: string[]; unusedSince?: Date } = {}, signal?: AbortSignal): Promise<void> {
    const OR = [{ usedAt: null }, ...(only.unusedSince ? [{ usedAt: { lt: only.unusedSince } }] : [])]
    const unheld = { OR, uses: { none: {} }, uploads: { none: {} }, sitePages: { none: {} } }
    const where = { ...unheld, sha256: only.among && { in: only.among } }
    for (const { sha256 } of await this.db.storedFile.findMany({ where, select: { sha256: true } })) {
      if (signal?.aborted) return
      await this.db.$transaction(async (tx) => {
        // Only a statement that begins after the lock is sure to see a hold that was being written.
        await tx.$queryRaw`SELECT 1 FROM "StoredFile" WHERE sha256 = ${sha256} FOR UPDATE`
        await tx.storedFile.deleteMany({ where: { ...unheld, sha256 } })
      })
      await breathe()
    }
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

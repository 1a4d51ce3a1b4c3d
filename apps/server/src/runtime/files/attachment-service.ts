import { randomUUID } from 'node:crypto'
import { identifyFile } from '@baton/adapters'
import {
  ATTACHMENT_LIMITS,
  assertAttachmentCount,
  assertRunFileSize,
  BatonError,
  cleanFileName,
  OUTSIDE_LIMITS,
  type RunFile,
  type UploadedFile,
  withDistinctNames,
} from '@baton/spec'
import { type Db, sql, type Writer } from '../../platform/database/database.ts'
import type { RateLimiter } from '../../platform/database/rate-limiter.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import { RetryLaterError } from '../../platform/http/http-errors.ts'
import { isId } from '../log/run-store.ts'
import { decodeBase64, type FileWithBytes, type GivenFile } from './given-file.ts'

const MB = 1024 ** 2
const HOUR_MS = 3_600_000
/** A smaller file counts as this much, which bounds their number too. */
const LEAST_COUNTED_BYTES = MB / 2

/** Who attaches files. */
export interface Sender {
  /** Its uploads are its alone. */
  id: string
  /** Set for a caller without an API key, whose limits are tighter: whom its bytes are counted with. */
  outsideAs?: string
}

/** The files of some messages, while their run is being stored. */
export interface TakenFiles {
  /** For each message. */
  files: RunFile[][]
  /** Call it in the transaction that gives them to their conversation. */
  markSent(tx: Writer, conversationId: string): Promise<void>
}

const limitsOf = ({ outsideAs }: Sender) => ATTACHMENT_LIMITS[outsideAs === undefined ? 'trusted' : 'outside']

const hoursKept = ({ outsideAs }: Sender) => (outsideAs === undefined ? 24 : 1)

/** Takes in the files of messages, whichever way they come. */
export class AttachmentService {
  constructor(private readonly parts: { db: Db; files: FileStore; limiter: RateLimiter }) {}

  /** Keeps a file for a message to come. */
  async upload(projectId: string, sender: Sender, given: FileWithBytes): Promise<UploadedFile> {
    await this.admit(projectId, sender, [given])
    const id = randomUUID()
    const expiresAt = new Date(Date.now() + hoursKept(sender) * HOUR_MS)
    const { sha256: _, ...file } = await this.store({ id, projectId, owner: sender.id, expiresAt }, given)
    return { id, ...file, expiresAt: expiresAt.toISOString() }
  }

  /** Checks and stores the files of `messages`, and holds them while `send` runs. If it keeps none, nothing is left. */
  async sending<T>(
    projectId: string,
    sender: Sender,
    messages: GivenFile[][],
    send: (taken: TakenFiles) => Promise<T>,
  ): Promise<T> {
    const { db, files: store } = this.parts
    for (const { length } of messages) assertAttachmentCount(length, limitsOf(sender))
    const decoded = messages.map((given) =>
      given.map((file) => ('data' in file ? { ...file, bytes: decodeBase64(file) } : file)),
    )
    const all = decoded.flat()
    await this.admit(
      projectId,
      sender,
      all.flatMap((file) => ('bytes' in file ? file : [])),
    )
    const uploadIds = all.flatMap((file) => ('id' in file ? file.id : []))
    const holdIds: string[] = []
    const take = (file: (typeof all)[number]) => {
      if ('id' in file) return this.uploaded(projectId, sender, file.id)
      const id = randomUUID()
      holdIds.push(id)
      // It expires only if this process dies.
      return this.store({ id, projectId, owner: sender.id, expiresAt: new Date(Date.now() + HOUR_MS) }, file)
    }
    try {
      const files: RunFile[][] = []
      const named = new Map<string, RunFile>()
      for (const given of decoded) {
        const taken: RunFile[] = []
        for (const file of given) taken.push(await take(file))
        const distinct = withDistinctNames(taken, (name) => named.get(name))
        for (const file of distinct) named.set(file.name, file)
        files.push(distinct)
      }
      return await send({
        files,
        async markSent({ query }, conversationId) {
          if (uploadIds.length === 0) return
          await query(
            sql`UPDATE "Upload" SET "conversationId" = ${conversationId} WHERE id = ANY(${uploadIds}::text[])`,
          )
        },
      })
    } finally {
      if (holdIds.length > 0) {
        const released = await db.$queryRaw<{ sha256: string }[]>`
          DELETE FROM "Upload" WHERE id = ANY(${holdIds}::text[]) RETURNING sha256`
        await store.deleteUnheld({ among: released.map(({ sha256 }) => sha256) })
      }
    }
  }

  /** Deletes the uploads that have expired, and the bytes of those that were never sent. */
  async sweep(signal?: AbortSignal): Promise<void> {
    const { count } = await this.parts.db.upload.deleteMany({ where: { expiresAt: { lt: new Date() } } })
    if (count > 0) await this.parts.files.deleteUnheld({}, signal)
  }

  /** Holds the files of one request to the sender's limits, before any is stored. */
  private async admit(projectId: string, sender: Sender, files: FileWithBytes[]): Promise<void> {
    const { fileBytes, requestBytes } = limitsOf(sender)
    for (const { name, bytes } of files) {
      assertRunFileSize(cleanFileName(name), bytes.length, fileBytes)
      if (bytes.length === 0) throw new BatonError('invalid-request', `${cleanFileName(name)} is empty.`)
    }
    if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > requestBytes) {
      const message = `The files in one request can have at most ${requestBytes / MB} MB in all. Send fewer, or upload each by itself.`
      throw new BatonError('too-large', message)
    }
    if (sender.outsideAs === undefined || files.length === 0) return
    const limit = OUTSIDE_LIMITS.hourlyFileBytes
    const counted = files.reduce((sum, { bytes }) => sum + Math.max(bytes.length, LEAST_COUNTED_BYTES), 0)
    if (counted > limit) throw new BatonError('too-many-files', 'That is too many files for one request. Send fewer.')
    const key = `${projectId} files ${sender.outsideAs}`
    const seconds = await this.parts.limiter.take({ key, limit, seconds: HOUR_MS / 1000 }, counted)
    if (seconds === 0) return
    const message = `That is more than ${limit / MB} MB or ${limit / LEAST_COUNTED_BYTES} files in an hour. Try again in ${Math.ceil(seconds / 60)} min.`
    throw new RetryLaterError('rate-limited', message, seconds)
  }

  private async store(
    upload: { id: string; projectId: string; owner: string; expiresAt: Date },
    given: FileWithBytes,
  ): Promise<RunFile> {
    const about = await identifyFile(given, given.bytes)
    const { sha256, size } = await this.parts.files.put(given.bytes, (tx, sha256) =>
      tx.upload.create({ data: { ...upload, ...about, sha256 } }),
    )
    return { ...about, size, sha256 }
  }

  private async uploaded(projectId: string, sender: Sender, id: string): Promise<RunFile> {
    const where = { id, projectId, owner: sender.id, expiresAt: { gt: new Date() } }
    const upload = isId(id) && (await this.parts.db.upload.findFirst({ where, include: { file: true } }))
    if (!upload) {
      throw new BatonError(
        'file-not-found',
        'An attached file has expired, or was not uploaded by you. Attach it again.',
      )
    }
    const { name, mediaType, sha256, file } = upload
    return { name, mediaType, size: file.size, sha256 }
  }
}

import { buffer } from 'node:stream/consumers'
import type { FileBytes } from '@baton/engine'
import type { NewEvent, RunFile } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'
import { type FileStore, fileNotFound } from '../../platform/files/file-store.ts'

function filesNamedBy(event: NewEvent): RunFile[] {
  if (event.type === 'run.created')
    return [...(event.attachments ?? []), ...(event.history ?? []).flatMap(({ files = [] }) => files)]
  if (event.type === 'agent.started') return event.recalledFiles ?? []
  return event.type === 'tool.files' ? event.files : []
}

async function link(query: Query, conversationId: string, hashes: string[]): Promise<void> {
  await query(sql`
    INSERT INTO "ConversationFile" SELECT DISTINCT ${conversationId}::text, unnest(${hashes}::text[]) ON CONFLICT DO NOTHING`)
}

/** Gives a conversation the files that a new run's first events name. Their bytes are stored already. */
export async function keepFilesOf(query: Query, conversationId: string, events: NewEvent[]): Promise<void> {
  const hashes = events.flatMap(filesNamedBy).map(({ sha256 }) => sha256)
  if (hashes.length > 0) await link(query, conversationId, hashes)
}

/** Bytes are stored once, whoever has them. A conversation can read only those that it was given. */
export const conversationFiles = (query: Query, store: FileStore, conversationId: string): FileBytes => ({
  async put(bytes) {
    const { sha256 } = await store.put(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
    await link(query, conversationId, [sha256])
    return sha256
  },
  async get(sha256) {
    const [has] = await query(
      sql`SELECT FROM "ConversationFile" WHERE "conversationId" = ${conversationId} AND sha256 = ${sha256}`,
    )
    if (!has) throw fileNotFound(sha256)
    return buffer((await store.get(sha256)).bytes)
  },
})

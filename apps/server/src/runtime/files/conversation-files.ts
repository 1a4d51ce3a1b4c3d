import { buffer } from 'node:stream/consumers'
import type { FileBytes } from '@baton/engine'
import { BatonError, type NewEvent, type RunFile } from '@baton/spec'
import { type Query, type Sql, sql, type Tx } from '../../platform/database/database.ts'
import type { FileStore } from '../../platform/files/file-store.ts'

/** Picks the stored events in which `filesNamedBy` may find any. */
export const NAMES_FILES = sql`left("eventJson", 24) ~ '^."type":"(run.created|agent.started|tool.files)"'`

export function filesNamedBy(event: NewEvent): RunFile[] {
  if (event.type === 'run.created')
    return [...(event.attachments ?? []), ...(event.history ?? []).flatMap(({ files = [] }) => files)]
  if (event.type === 'agent.started') return [...(event.recalledFiles ?? []), ...(event.files ?? [])]
  return event.type === 'tool.files' ? event.files : []
}

/** Gives a conversation the files that a new run's first events name. Throws if one has been deleted meanwhile. */
export async function keepFilesOf(query: Query, conversationId: string, events: NewEvent[]): Promise<void> {
  const files = events.flatMap(filesNamedBy)
  if (files.length === 0) return
  const rows = await query<{ sha256: string }>(sql`
    WITH stored AS (
      SELECT sha256 FROM "StoredFile" WHERE sha256 = ANY(${files.map(({ sha256 }) => sha256)}::text[]) FOR KEY SHARE
    ), kept AS (
      INSERT INTO "ConversationFile" SELECT ${conversationId}::text, sha256 FROM stored ON CONFLICT DO NOTHING
    ) SELECT sha256 FROM stored`)
  const stored = new Set(rows.map(({ sha256 }) => sha256))
  const gone = files.find(({ sha256 }) => !stored.has(sha256))
  if (gone) throw new BatonError('file-not-found', `${gone.name} has been deleted. Attach it again.`)
}

const hashesIn = (column: Sql) => sql`(regexp_matches(${column}, '"sha256":"([0-9a-f]{64})"', 'g'))[1]`

const namedInMemory = (conversationId: string) =>
  sql`SELECT ${hashesIn(sql`"messagesJson"`)} FROM "MemoryTurn" WHERE "conversationId" = ${conversationId}`

/** Gives a fork, once it has its memory, the original's files that this names. */
export async function keepRememberedFiles(query: Query, forkId: string, originalId: string): Promise<void> {
  await query(sql`
    INSERT INTO "ConversationFile" SELECT ${forkId}::text, sha256 FROM "ConversationFile"
    WHERE "conversationId" = ${originalId} AND sha256 IN (${namedInMemory(forkId)}) FOR KEY SHARE ON CONFLICT DO NOTHING`)
}

/**
 * Lets go of the files that no run and no memory of a conversation names any more, and returns their hashes. Hold the
 * conversation's row, and see that no run of it is at work: a tool stores a file before the log names it.
 */
export async function releaseUnnamedFiles(tx: Tx, conversationId: string): Promise<string[]> {
  const released = await tx.$queryRaw<{ sha256: string }[]>`
    DELETE FROM "ConversationFile" WHERE "conversationId" = ${conversationId} AND sha256 NOT IN (
      ${namedInMemory(conversationId)}
      UNION SELECT ${hashesIn(sql`"eventJson"`)} FROM "RunEvent" JOIN "Run" r ON r.id = "runId"
      WHERE r."conversationId" = ${conversationId} AND ${NAMES_FILES}
    ) RETURNING sha256`
  return released.map(({ sha256 }) => sha256)
}

/** Lets go of the files that came with these runs and with no other, even where another's agent remembered them. */
export async function releaseFilesOfRuns(tx: Tx, conversationId: string, runIds: string[]): Promise<string[]> {
  const released = await tx.$queryRaw<{ sha256: string }[]>`
    DELETE FROM "ConversationFile" WHERE "conversationId" = ${conversationId} AND sha256 IN (
      SELECT sha256 FROM (
        SELECT r.id, ${hashesIn(sql`"eventJson"`)} AS sha256 FROM "RunEvent" JOIN "Run" r ON r.id = "runId"
        WHERE r."conversationId" = ${conversationId} AND left("eventJson", 24) ~ '^."type":"(run.created|tool.files)"'
      ) named GROUP BY sha256 HAVING bool_and(id = ANY(${runIds}::text[]))
    ) RETURNING sha256`
  return released.map(({ sha256 }) => sha256)
}

/** Bytes are stored once, whoever has them. A conversation can read only those that it was given. */
export const conversationFiles = (store: FileStore, conversationId: string): FileBytes => ({
  async put(bytes) {
    const stored = await store.put(bytes, (tx, sha256) =>
      tx.conversationFile.createMany({ data: { conversationId, sha256 }, skipDuplicates: true }),
    )
    return stored.sha256
  },
  get: async (sha256) => buffer((await store.getHeld(conversationId, sha256)).bytes),
})

import { BatonError, filesOf, isDelegated, type RunFile, readEvent, readTurn } from '@baton/spec'
import { type Database, type Sql, sql } from '../../platform/database/database.ts'
import type { FileStore, StoredBytes } from '../../platform/files/file-store.ts'
import type { RunHead } from '../log/run-store.ts'
import { filesNamedBy, NAMES_FILES } from './conversation-files.ts'

export type OpenedFile = RunFile & StoredBytes

export const runFileNotFound = (name: string) =>
  new BatonError('file-not-found', `This run has no file named "${name}".`)

/** Finds the files of runs without reading their logs whole. Whoever asks has checked the right to the run. */
export class RunFileService {
  constructor(private readonly parts: { database: Database; files: FileStore }) {}

  /** What the tools of each run have returned, other than to sub-agents, by the run's id. */
  async returnedIn(runIds: string[]): Promise<Map<string, RunFile[]>> {
    const rows = await this.parts.database.query<{ runId: string; eventJson: string }>(sql`
      SELECT "runId", "eventJson" FROM "RunEvent"
      WHERE "runId" = ANY(${runIds}::text[]) AND starts_with("eventJson", '{"type":"tool.files"') ORDER BY seq`)
    const returned = new Map(runIds.map((id) => [id, [] as RunFile[]]))
    for (const { runId, eventJson } of rows) {
      const event = readEvent(eventJson)
      if (event.type !== 'tool.files' || isDelegated(event.spanId)) continue
      for (const file of event.files) returned.get(runId)?.push(file)
    }
    return returned
  }

  /** A file that the run's conversation has under this name, in any of its logs or in its memory. */
  async find(run: RunHead, { sha256, name }: Pick<RunFile, 'sha256' | 'name'>): Promise<OpenedFile> {
    const { query } = this.parts.database
    const held = await this.parts.files.getHeld(run.conversationId, sha256)
    const inEvents = (runs: Sql) => sql`
      SELECT "eventJson" AS json FROM "RunEvent" WHERE "runId" IN (${runs}) AND ${NAMES_FILES} AND strpos("eventJson", ${sha256}) > 0`
    const places = [
      inEvents(sql`${run.id}`),
      sql`SELECT "messagesJson" AS json FROM "MemoryTurn" WHERE "conversationId" = ${run.conversationId} AND strpos("messagesJson", ${sha256}) > 0`,
      inEvents(sql`SELECT id FROM "Run" WHERE "conversationId" = ${run.conversationId}`),
    ]
    for (const place of places) {
      for (const { json } of await query<{ json: string }>(place)) {
        const named = json.startsWith('[') ? readTurn(json).flatMap(filesOf) : filesNamedBy(readEvent(json))
        const file = named.find((file) => file.sha256 === sha256 && file.name === name)
        if (file) return { ...file, ...held }
      }
    }
    throw runFileNotFound(name)
  }

  async open(run: RunHead, file: RunFile): Promise<OpenedFile> {
    return { ...file, ...(await this.parts.files.getHeld(run.conversationId, file.sha256)) }
  }
}

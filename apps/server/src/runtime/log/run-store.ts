import type { Memory } from '@baton/engine'
import { BatonError, type RunEvent, readEvent } from '@baton/spec'
import * as z from 'zod'
import { type Database, type Query, sql } from '../../platform/database/database.ts'
import type { Conversation, Run } from '../../platform/database/generated/client.ts'
import { storedMemory } from './stored-memory.ts'

export async function readEvents(query: Query, runId: string, afterSeq = 0): Promise<RunEvent[]> {
  const rows = await query<{ seq: number; eventJson: string }>(
    sql`SELECT seq, "eventJson" FROM "RunEvent" WHERE "runId" = ${runId} AND seq > ${afterSeq} ORDER BY seq`,
  )
  return rows.map(({ seq, eventJson }) => ({ seq, ...readEvent(eventJson) }))
}

/** Where a run belongs, and how far it is. */
export interface RunHead
  extends Pick<
    Run,
    | 'id'
    | 'position'
    | 'projectId'
    | 'conversationId'
    | 'snapshotHash'
    | 'version'
    | 'agent'
    | 'status'
    | 'lastSeq'
    | 'approvers'
    | 'inputTokens'
    | 'outputTokens'
    | 'endedAt'
  > {
  conversation: Pick<Conversation, 'channel' | 'caller' | 'keyJson'>
}

export const isId = (text: string): boolean => z.uuid().safeParse(text).success

export const runNotFound = (id: string) => new BatonError('run-not-found', `There is no run with the id "${id}".`)

/** Reads runs and their logs. */
export class RunStore {
  constructor(private readonly database: Database) {}

  async head(id: string): Promise<RunHead> {
    if (!isId(id)) throw runNotFound(id)
    const [run] = await this.database.query<RunHead>(sql`
      SELECT r.id, position, r."projectId", "conversationId", "snapshotHash", version, r.agent, status, "lastSeq", approvers,
        "inputTokens", "outputTokens", "endedAt", json_build_object('channel', channel, 'caller', caller, 'keyJson', "keyJson") AS conversation
      FROM "Run" r JOIN "Conversation" c ON c.id = "conversationId" WHERE r.id = ${id}`)
    if (!run) throw runNotFound(id)
    // Each driver has its own type for a 64-bit integer.
    return { ...run, position: BigInt(run.position) }
  }

  events(runId: string, afterSeq = 0): Promise<RunEvent[]> {
    return readEvents(this.database.query, runId, afterSeq)
  }

  memory(conversationId: string): Memory {
    return storedMemory(this.database.query, conversationId)
  }
}

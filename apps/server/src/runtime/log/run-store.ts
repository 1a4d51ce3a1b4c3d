import type { Memory } from '@baton/engine'
import { BatonError, COPILOT_CHANNEL, type RunEvent, type RunTitles, runTitles } from '@baton/spec'
import * as z from 'zod'
import { type Database, sql } from '../../platform/database/database.ts'
import type { Conversation, Run } from '../../platform/database/generated/client.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { hasQuotations, unquoted } from './quotations.ts'
import { readLog, readPage } from './read-log.ts'
import { storedMemory } from './stored-memory.ts'
import type { StoredRating } from './stored-rating.ts'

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
    | 'kind'
    | 'agent'
    | 'status'
    | 'lastSeq'
    | 'approvers'
    | 'inputTokens'
    | 'outputTokens'
    | 'endedAt'
  > {
  conversation: Pick<Conversation, 'channel' | 'caller' | 'keyJson'>
  /** Whether its conversation is paused for a person, or has been. */
  hadTakeover: boolean
  rating?: StoredRating | null
}

export type RunPin = Pick<RunHead, 'id' | 'projectId' | 'snapshotHash'>

export const isId = (text: string): boolean => z.uuid().safeParse(text).success

export const runNotFound = (id: string) => new BatonError('run-not-found', `There is no run with the id "${id}".`)

/** The copilot's runs are stored with the project's, but none of its agents had a part in them. */
export function assertOfTeam({ kind, conversation }: RunHead): void {
  if (kind !== 'agent')
    throw new BatonError('invalid-request', "No agent had a part in this message. Choose one of the agent's answers.")
  if (conversation.channel !== COPILOT_CHANNEL) return
  throw new BatonError('copilot-run', "This is a run of the copilot. Choose one of the project's own agents.")
}

/** Reads runs and their logs. */
export class RunStore {
  constructor(
    private readonly database: Database,
    private readonly snapshots: SnapshotStore,
  ) {}

  async head(id: string): Promise<RunHead> {
    if (!isId(id)) throw runNotFound(id)
    const [run] = await this.database.query<RunHead>(sql`
      SELECT r.id, position, r."projectId", "conversationId", "snapshotHash", version, kind, r.agent, status, "lastSeq", approvers,
        "inputTokens", "outputTokens", "endedAt", json_build_object('channel', channel, 'caller', caller, 'keyJson', "keyJson") AS conversation,
        "isPaused" OR coalesce("stateJson" LIKE '%"aside":%', false) AS "hadTakeover",
        (SELECT json_build_object('rating', rating, 'commentJson', "commentJson") FROM "Rating" WHERE "runId" = r.id) AS rating
      FROM "Run" r JOIN "Conversation" c ON c.id = "conversationId" WHERE r.id = ${id}`)
    if (!run) throw runNotFound(id)
    // Each driver has its own type for a 64-bit integer.
    return { ...run, position: BigInt(run.position) }
  }

  /** Prefer `outline` or `page`: a whole log may have many megabytes. */
  async events(runId: string, afterSeq = 0, maxBytes?: number): Promise<RunEvent[]> {
    return this.unquote(runId, await readLog(this.database.query, runId, 'whole', afterSeq, maxBytes))
  }

  /** A run's whole log, with the document that it ran on. The events have no `seq`, so another log can take them. */
  async recorded(run: RunPin, maxBytes?: number) {
    const events = (await this.events(run.id, 0, maxBytes)).map(({ seq: _, ...event }) => event)
    return { id: run.id, project: await this.document(run), events }
  }

  async document({ projectId, snapshotHash }: RunPin) {
    return (await this.snapshots.get(projectId, snapshotHash)).document
  }

  /** What the agents and tools were called when the run began. */
  async titles(run: RunPin): Promise<RunTitles> {
    return runTitles(await this.document(run))
  }

  outline(runId: string, afterSeq = 0): Promise<RunEvent[]> {
    return readLog(this.database.query, runId, 'outline', afterSeq)
  }

  async page(runId: string, afterSeq: number): Promise<{ events: RunEvent[]; hasMore: boolean }> {
    const { events, hasMore } = await readPage(this.database.query, runId, 'whole', afterSeq)
    return { events: await this.unquote(runId, events), hasMore }
  }

  memory(conversationId: string): Memory {
    return storedMemory(this.database.query, conversationId)
  }

  private async unquote(runId: string, events: RunEvent[]): Promise<RunEvent[]> {
    if (!events.some(hasQuotations)) return events
    const { projectId, snapshotHash } = await this.head(runId)
    const { document } = await this.snapshots.get(projectId, snapshotHash)
    return events.map((event) => unquoted(event, document))
  }
}

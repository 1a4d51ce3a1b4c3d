import {
  type ApprovalSpan,
  agentTitle,
  answerFiles,
  type CustomerProfile,
  effectsOf,
  endedEarly,
  entitle,
  foldEvents,
  type NewEvent,
  type RunKind,
  type RunStatus,
  readJson,
} from '@baton/spec'
import { type Db, type Sql, sql } from '../../platform/database/database.ts'
import { unlessTooLarge } from '../log/read-log.ts'
import { RUN_ENDS, type RunEnds, readEnds } from '../log/run-ends.ts'
import type { RunPin, RunStore } from '../log/run-store.ts'
import { readRating, type StoredRating } from '../log/stored-rating.ts'
import { IS_LAST_TRY } from '../search/facets.ts'

const PAGE_SIZE = 20

/** As a cursor, it is past every run. */
const LATEST = '9'.repeat(18)

interface Row extends RunPin, RunEnds {
  position: string
  kind: RunKind
  status: RunStatus
  version: number | null
  customerId: string | null
  profileJson: string | null
  createdAt: Date
  endedAt: Date | null
  rating: StoredRating | null
  reply: { errorJson: string | null; faultJson: string | null } | null
  isLastTry: boolean
  hasDetails: boolean
  checksJson: string[]
}

export type TranscriptLine = Awaited<ReturnType<TranscriptService['lineOf']>>

/** A conversation as its team reads it: a line for each run. */
export class TranscriptService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
  ) {}

  /**
   * The lines before `cursor`, oldest first. Without one they are the latest, or those around the run `around`.
   * The latest page may overlap the one before it.
   */
  async page(conversationId: string, { cursor, around }: { cursor?: string | null; around?: string }) {
    const end = cursor ?? (await this.endAround(conversationId, around))
    const rows = await this.read(sql`
      "conversationId" = ${conversationId} AND position < ${end}::bigint ORDER BY position DESC LIMIT ${PAGE_SIZE + 1}`)
    const shown = rows.slice(-PAGE_SIZE)
    const lines: TranscriptLine[] = []
    for (const row of shown) lines.push(await this.lineOf(row))
    return {
      lines,
      earlierCursor: rows.length > PAGE_SIZE ? (shown[0]?.position ?? null) : null,
      laterCursor: end === LATEST ? null : await this.positionPast(conversationId, end, PAGE_SIZE),
    }
  }

  /** Every line, oldest first. With `customerId`, only those that this customer wrote. */
  async *lines(conversationId: string, customerId?: string): AsyncGenerator<TranscriptLine> {
    const own = customerId ? sql`AND "customerId" = ${customerId}` : sql``
    for (let after: string | undefined = '0'; after; ) {
      const rows: Row[] = await this.read(sql`
        "conversationId" = ${conversationId} ${own} AND position > ${after}::bigint ORDER BY position LIMIT ${PAGE_SIZE}`)
      for (const row of rows) yield await this.lineOf(row)
      after = rows[PAGE_SIZE - 1]?.position
    }
  }

  private async endAround(conversationId: string, runId: string | undefined): Promise<string> {
    const run =
      runId && (await this.db.run.findFirst({ where: { id: runId, conversationId }, select: { position: true } }))
    return run ? this.positionPast(conversationId, String(run.position), PAGE_SIZE / 2) : LATEST
  }

  private async positionPast(conversationId: string, position: string, skip: number): Promise<string> {
    const run = await this.db.run.findFirst({
      where: { conversationId, position: { gte: BigInt(position) } },
      orderBy: { position: 'asc' },
      select: { position: true },
      skip,
    })
    return run ? String(run.position) : LATEST
  }

  private read(which: Sql): Promise<Row[]> {
    return this.db.$queryRaw<Row[]>`
      SELECT id, position::text, "projectId", "snapshotHash", kind, status, version, "customerId", "createdAt", "endedAt",
        ${RUN_ENDS}, ${IS_LAST_TRY} AS "isLastTry",
        (SELECT "profileJson" FROM "Customer" WHERE id = r."customerId"),
        (SELECT to_json(given) FROM "Rating" given WHERE "runId" = r.id) AS rating,
        (SELECT json_build_object('errorJson', "errorJson", 'faultJson', "faultJson") FROM "Reply" WHERE "runId" = r.id LIMIT 1) AS reply,
        EXISTS (
          SELECT FROM "RunEvent" WHERE "runId" = r.id AND left("eventJson", 30) ~ '^."type":"(approval.requested|tool.files)"' OFFSET 0
        ) AS "hasDetails",
        ARRAY(
          SELECT "eventJson" FROM "RunEvent" WHERE "runId" = r.id AND left("eventJson", 30) ~ '^."type":"guardrail.checked"' ORDER BY seq
        ) AS "checksJson"
      FROM (SELECT * FROM "Run" WHERE ${which}) r ORDER BY r.position`
  }

  /** Most runs have neither approvals nor files, and their logs are not read. */
  private async detailsOf(row: Row, isCutShort: boolean) {
    const events = row.hasDetails || isCutShort ? await this.store.outline(row.id).catch(unlessTooLarge) : undefined
    if (!events) return { approvals: [], files: [], effects: undefined }
    const state = foldEvents(events)
    const titles = await this.store.titles(row)
    const approvals = [...state.spans.values()].filter((span): span is ApprovalSpan => span.kind === 'approval')
    for (const approval of approvals) entitle(state, approval, titles)
    // An outline has no results.
    const effects = isCutShort ? effectsOf(state).map(({ result: _, ...effect }) => effect) : undefined
    return { approvals, files: answerFiles(state), effects }
  }

  private async lineOf(row: Row) {
    const { created, completed, error } = readEnds(row)
    const { output, failedItems, operator, notice, escalation } = completed ?? {}
    const { approvals, files, effects } = await this.detailsOf(row, endedEarly(row.status) || escalation !== undefined)
    const checked = row.checksJson.flatMap((json) => readJson<NewEvent<'guardrail.checked'>>(json).notes)
    const fault = row.reply?.faultJson ?? row.reply?.errorJson
    return {
      runId: row.id,
      kind: row.kind,
      status: row.status,
      version: row.version,
      createdAt: row.createdAt.toISOString(),
      endedAt: row.endedAt?.toISOString(),
      customer: row.profileJson ? readJson<CustomerProfile>(row.profileJson) : undefined,
      message: created.message,
      attachments: created.attachments ?? [],
      agent: created.agent,
      agentTitle: agentTitle(await this.store.document(row), created.agent),
      approvals,
      /** What they masked or blocked. */
      guardrails: [...(created.guardrails ?? []), ...checked].filter(({ action }) => action !== 'pass'),
      answer: completed && row.kind !== 'person' ? { output, files, failedItems } : undefined,
      operator,
      notice,
      /** What its agent wrote when it asked for a person. */
      summary: escalation?.summary,
      /** What its agents had done, if no answer of theirs says so. Whoever takes over must not do it again. */
      effects,
      /** Why the chat service has not taken the reply, or a part of it. */
      undelivered: fault ? { reason: readJson<string>(fault), isRetried: !row.reply?.faultJson } : undefined,
      error,
      isRetried: !row.isLastTry,
      rating: readRating(row.rating),
    }
  }
}

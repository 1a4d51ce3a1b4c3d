import { type RunKind, readJson, valueAsText, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { type Customer, customerOf } from '../customers/customer-of.ts'
import { type ConversationAddress, isListed } from '../log/conversation-address.ts'
import { RUN_ENDS, type RunEnds, readEnds } from '../log/run-ends.ts'
import { exactTerm, keysOfCustomer, wordsOfText, wordTerms } from './terms.ts'

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH_SIZE = 25

interface DueRun extends RunEnds, Omit<ConversationAddress, 'key'> {
  id: string
  kind: RunKind
  conversationId: string
  customerId: string | null
  snapshotHash: string
  keyJson: string
}

function termsOf(run: DueRun, { created, completed }: ReturnType<typeof readEnds>, customer: Customer | undefined) {
  if (run.kind === 'notice') return [exactTerm(run.projectId, run.id)]
  const { name, email } = customer?.profile ?? {}
  const files = created.attachments?.map((file) => file.name).join(' ')
  const texts = [created.message, completed && valueAsText(completed.output), files, name, email]
  return [
    ...wordTerms(run, [...new Set(texts.flatMap((text) => wordsOfText(text ?? '')))]),
    ...[run.id, run.conversationId, readJson<string>(run.keyJson)].map((id) => exactTerm(run.projectId, id)),
  ]
}

/**
 * Derives what a run is found by, so that its own transaction need not. `Run.indexed` is 0 at first, 1 once its message
 * has been read, and 2 once its answer has. Any number of processes may work at this together.
 */
export class SearchIndex {
  constructor(
    private readonly db: Db,
    private readonly snapshots: SnapshotStore,
  ) {}

  /** Once this has resolved, every run from before the call has its customer. */
  async catchUp(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted && (await this.indexNewest()).hasMore) await breathe()
  }

  /** One batch. The newest go first, so that an upgrade's backlog does not hold them up. */
  async indexNewest(): Promise<{ hasMore: boolean }> {
    const due = await this.db.$queryRaw<DueRun[]>`
      SELECT r.id, r.kind, r."projectId", "conversationId", r."customerId", "snapshotHash", side, channel, caller, "keyJson",
        ${RUN_ENDS}
      FROM (
        SELECT * FROM "Run" WHERE indexed = 0 OR (indexed = 1 AND "endedAt" IS NOT NULL) ORDER BY position DESC LIMIT ${BATCH_SIZE}
      ) r, LATERAL (SELECT * FROM "Conversation" WHERE id = r."conversationId" OFFSET 0) c ORDER BY position DESC`
    if (due.length === 0) return { hasMore: false }
    const entries = []
    for (const run of due) entries.push({ id: run.id, state: run.lastJson ? 2 : 1, ...(await this.read(run)) })

    // It passes over a locked run, which is being written to, indexed elsewhere, or deleted.
    await this.db.$executeRaw`
      WITH entry AS (
        SELECT * FROM json_to_recordset(${writeJson(entries)}::text::json) AS entry(id text, state int, terms text[], keys text[])
      ), claimed AS (
        UPDATE "Run" r SET indexed = greatest(indexed, (SELECT state FROM entry WHERE entry.id = r.id)) WHERE id = ANY(ARRAY(
          SELECT id FROM "Run" WHERE id = ANY(${due.map(({ id }) => id)}::text[]) FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING id, "createdAt", "customerId"
      ), keys AS (
        INSERT INTO "CustomerKey" SELECT DISTINCT unnest(keys), "customerId" FROM claimed JOIN entry USING (id)
        WHERE "customerId" IS NOT NULL ORDER BY 1, 2 ON CONFLICT DO NOTHING
      )
      INSERT INTO "RunTerm" (at, "runId", term) SELECT "createdAt", id, unnest(terms || keys) FROM claimed JOIN entry USING (id)
      ON CONFLICT DO NOTHING`
    return { hasMore: due.length === BATCH_SIZE }
  }

  private async read(run: DueRun): Promise<{ terms: string[]; keys: string[] }> {
    if (!isListed(run)) return { terms: [], keys: [] }
    const ends = readEnds(run)
    const isOfCustomer = run.side === 'live' && (run.kind === 'agent' || run.kind === 'person')
    const snapshot = isOfCustomer && (await this.snapshots.get(run.projectId, run.snapshotHash))
    const customer = snapshot ? customerOf(snapshot.document, run, ends.created) : undefined
    if (customer && !run.customerId) await this.attribute(run, customer)
    return {
      terms: termsOf(run, ends, customer),
      keys: customer ? keysOfCustomer(run.projectId, customer.profile) : [],
    }
  }

  /** For a run from a release that kept no customers. */
  private async attribute({ id, conversationId }: DueRun, customer: Customer): Promise<void> {
    await this.db.$transaction(async (tx) => {
      await tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${conversationId} FOR NO KEY UPDATE`
      await tx.$executeRaw`
        WITH run AS (UPDATE "Run" SET "customerId" = ${customer.id} WHERE id = ${id} RETURNING "projectId", position),
        customer AS (
          INSERT INTO "Customer" (id, "projectId", "profileJson")
          SELECT ${customer.id}, "projectId", ${writeJson(customer.profile)} FROM run ON CONFLICT DO NOTHING
        )
        UPDATE "Conversation" SET "customerId" = ${customer.id} WHERE id = ${conversationId}
          AND (SELECT position FROM run) = (SELECT min(position) FROM "Run" WHERE "conversationId" = ${conversationId})`
    })
  }
}

import { randomUUID } from 'node:crypto'
import { maskReply } from '@baton/engine'
import {
  assertMessage,
  BatonError,
  COMPARE_CHANNEL,
  COPILOT_CHANNEL,
  type EventFields,
  newEvent,
  noticeOf,
  type Project,
  readJson,
  TRIAL_CHANNEL,
  writeJson,
} from '@baton/spec'
import type { Access } from '../../access/access.ts'
import { type Actor, callerIdOf, describeActor } from '../../access/actor.ts'
import { sql, type Writer } from '../../platform/database/database.ts'
import type { Conversation, Run, Takeover } from '../../platform/database/generated/client.ts'
import type { Jobs } from '../../platform/jobs/jobs.ts'
import { type ConversationAddress, TEST } from '../log/conversation-address.ts'
import type { RunBus } from '../log/run-bus.ts'
import type { RunWriter } from '../log/run-writer.ts'
import { type Holder, holderOf, isUnanswered, type LastLine, takeoverJobs } from '../log/takeover-row.ts'
import { insertRun } from '../runs/insert-run.ts'
import { keepAside } from './aside.ts'
import { type ReachParts, whyUnreachable } from './why-unreachable.ts'

const NO_LIMITS = { maxQueuedRuns: 2 ** 30, maxBehindApproval: 2 ** 30 }

/** `conversationId` is the row's own id, not the caller's name for it. */
export interface ConversationRef {
  projectId: string
  conversationId: string
}

/** A conversation whose row a transaction holds. */
interface Locked {
  tx: Writer
  conversation: Conversation
  takeover: (Takeover & { isDue: boolean }) | undefined
}

interface LineOptions {
  idempotencyKey?: string
  /** It is not sent to a chat service. There each reply bears its writer's name, and an email for each coming and going would be noise. */
  isQuiet?: boolean
}

/** Queues a line for the chat service that its conversation came through, if it came through one. */
export type Deliver = (tx: Writer, conversation: Conversation, run: Pick<Run, 'id' | 'snapshotHash'>) => Promise<void>

export const conversationGone = () =>
  new BatonError('not-found', 'There is no such conversation. It may have been deleted.')

/** An account's name may be its email address, which no customer is to see. */
const holderFor = (actor: Actor): Holder => ({
  name: actor.kind === 'user' && !actor.name.includes('@') ? actor.name : 'Support',
  by: describeActor(actor),
})

const heldBy = ({ by }: Holder) => new BatonError('conversation-held', `${by} has this conversation.`)

function heldTakeover(actor: Actor, { takeover }: Locked): Takeover {
  if (takeover?.holderId === callerIdOf(actor)) return takeover
  const holder = takeover && holderOf(takeover)
  throw holder
    ? heldBy(holder)
    : new BatonError('conversation-held', 'You do not have this conversation. Take it over first.')
}

const auditOf = (action: `conversation.${string}`, { projectId, conversationId }: ConversationRef) => ({
  action,
  projectId,
  subject: conversationId,
})

/** Takes a conversation from its agent, speaks in it, and gives it back. Each step holds the conversation's row. */
export class TakeoverService {
  constructor(
    private readonly parts: ReachParts & {
      jobs: Jobs
      writer: RunWriter
      bus: RunBus
      access: Access
      deliver: Deliver
    },
  ) {}

  /** Rejects if somebody else has it, unless `from` names them as `takeovers.get` does. */
  async take(actor: Actor, ref: ConversationRef, from?: string): Promise<void> {
    const { writer, access } = this.parts
    const holder = holderFor(actor)
    const taken = await this.withLock(ref, async (locked) => {
      const { tx, conversation, takeover } = locked
      const { id, projectId, channel } = conversation
      if ([TEST, COMPARE_CHANNEL, TRIAL_CHANNEL, COPILOT_CHANNEL].includes(channel)) {
        throw new BatonError('invalid-request', "This conversation is a test's or the copilot's, and has no customer.")
      }
      if (takeover?.holderId === callerIdOf(actor)) return undefined
      const previous = takeover && holderOf(takeover)
      if (previous && previous.by !== from) throw heldBy(previous)
      // The agent is told of the messages that it had not answered, and of all that follow.
      await tx.query(sql`
        WITH paused AS (UPDATE "Conversation" SET "isPaused" = true WHERE id = ${id})
        INSERT INTO "Takeover" ("conversationId", "projectId", "holderId", "holderNameJson", since)
        SELECT ${id}, ${projectId}, ${callerIdOf(actor)}, ${writeJson(holder)},
          coalesce(min(position) FILTER (WHERE "endedAt" IS NULL), max(position) + 1, 0) FROM "Run" WHERE "conversationId" = ${id}
        ON CONFLICT ("conversationId") DO UPDATE SET "holderId" = excluded."holderId", "holderNameJson" = excluded."holderNameJson",
          since = CASE WHEN "Takeover"."isMissed" THEN excluded.since ELSE "Takeover".since END,
          "expiresAt" = NULL, "isMissed" = false, unannounced = false`)
      await writer.leaveToPerson(tx, id)
      await this.addLine(locked, noticeOf('joined', holder), { isQuiet: true })
      return { detail: previous && `From ${previous.by}` }
    })
    if (taken) await access.audit(actor, { ...auditOf('conversation.taken-over', ref), ...taken })
  }

  /** A reply that repeats an earlier one's `key` is not sent again. */
  async reply(actor: Actor, ref: ConversationRef, { text, key }: { text: string; key: string }): Promise<void> {
    assertMessage(text)
    const obstacle = await whyUnreachable(this.parts, ref.conversationId)
    const document = await this.documentOf(ref)
    const output = document ? await maskReply(document, text) : text
    const idempotencyKey = `reply ${ref.conversationId} ${key}`
    await this.withLock(ref, async (locked) => {
      const [sent] = await locked.tx.query(
        sql`SELECT FROM "Run" WHERE "projectId" = ${ref.projectId} AND "idempotencyKey" = ${idempotencyKey}`,
      )
      if (sent) return
      heldTakeover(actor, locked)
      if (obstacle) throw new BatonError('cannot-reply', obstacle)
      await this.addLine(locked, { output, operator: holderFor(actor) }, { idempotencyKey })
    })
  }

  /** Rejects if the customer has written since the line `seen`, which is a `lastLineId` of `takeovers.get`. */
  async handBack(actor: Actor, ref: ConversationRef, seen?: string): Promise<void> {
    const document = await this.documentOf(ref)
    const wasPaused = await this.withLock(ref, async (locked) => {
      if (!locked.conversation.isPaused) return false
      const takeover = heldTakeover(actor, locked)
      const [last] = await locked.tx.query<LastLine>(sql`
        SELECT id, kind, status FROM "Run" WHERE "conversationId" = ${ref.conversationId} AND kind <> 'notice'
        ORDER BY position DESC LIMIT 1`)
      if (seen && last?.kind === 'person' && last.id !== seen) {
        throw new BatonError('conversation-held', 'The customer has just written. Read that before you hand back.')
      }
      // A customer who waits for a reply must hear that none will come.
      const isQuiet = !isUnanswered(last, takeover)
      await this.resume(locked, document, takeover, noticeOf('left', holderFor(actor)), { isQuiet })
      await locked.tx.query(sql`DELETE FROM "Takeover" WHERE "conversationId" = ${ref.conversationId}`)
      return true
    })
    if (wasPaused) await this.parts.access.audit(actor, auditOf('conversation.handed-back', ref))
  }

  /** Takes a conversation to which nobody came out of the inbox. */
  async dismiss(actor: Actor, ref: ConversationRef): Promise<void> {
    const { count } = await this.parts.db.takeover.deleteMany({ where: { ...ref, isMissed: true } })
    if (count > 0) await this.parts.access.audit(actor, auditOf('conversation.dismissed', ref))
  }

  /** Gives the conversation back to its agent, if its time is up and nobody has come. */
  async expire(conversationId: string): Promise<void> {
    const ref = await this.parts.db.takeover.findUnique({ where: { conversationId } })
    if (!ref) return
    const document = await this.documentOf(ref)
    await this.withLock(ref, async (locked) => {
      const { tx, takeover } = locked
      if (!takeover?.isDue) return
      const custom = takeover.nobodyMessageJson ? readJson<string>(takeover.nobodyMessageJson) : undefined
      await this.resume(locked, document, takeover, noticeOf('nobody-came', { custom }))
      await tx.query(
        sql`UPDATE "Takeover" SET "isMissed" = true, "expiresAt" = NULL WHERE "conversationId" = ${conversationId}`,
      )
    })
  }

  async queueUnfinished(): Promise<void> {
    const { db, jobs } = this.parts
    const where = { OR: [{ unannounced: true }, { expiresAt: { not: null } }] }
    await jobs.send('takeovers', (await db.takeover.findMany({ where })).flatMap(takeoverJobs))
  }

  /** That of the conversation's latest run. Retention may have left it none, and then there is nothing to tell. */
  private async documentOf({ projectId, conversationId }: ConversationRef): Promise<Project | undefined> {
    const { db, snapshots, values } = this.parts
    const run = await db.run.findFirst({ where: { projectId, conversationId }, orderBy: { position: 'desc' } })
    return run ? (await values.filled(await snapshots.get(projectId, run.snapshotHash))).document : undefined
  }

  private async resume(
    locked: Locked,
    document: Project | undefined,
    { conversationId, since }: Takeover,
    notice: EventFields['run.completed'],
    options?: LineOptions,
  ) {
    if (document) {
      await this.addLine(locked, notice, options)
      await keepAside(locked.tx.query, document, conversationId, String(since))
    }
    await locked.tx.query(sql`UPDATE "Conversation" SET "isPaused" = false WHERE id = ${conversationId}`)
  }

  /** Stores a reply or a notice as a run that has ended, on the snapshot of the run before it. */
  private async addLine(
    { tx, conversation }: Locked,
    ending: EventFields['run.completed'],
    { idempotencyKey, isQuiet }: LineOptions = {},
  ) {
    const { jobs, writer, bus, deliver } = this.parts
    const { id: conversationId, projectId, agent, keyJson } = conversation
    const [latest] = await tx.query<Pick<Run, 'snapshotHash' | 'version' | 'approvers'>>(sql`
      SELECT "snapshotHash", version, approvers FROM "Run" WHERE "conversationId" = ${conversationId} ORDER BY position DESC LIMIT 1`)
    if (!latest) throw conversationGone()
    const run = { ...latest, id: randomUUID(), kind: ending.operator ? 'operator' : 'notice', idempotencyKey } as const
    const address = { ...conversation, key: readJson(keyJson) } as ConversationAddress
    const events = [newEvent('run.created', null, { agent, message: '' })]
    await insertRun(tx.query, { run, address, customer: undefined, events, limits: NO_LIMITS })
    await writer.append(
      tx,
      { id: run.id, conversationId, projectId },
      { events: [newEvent('run.completed', null, ending)] },
    )
    if (!isQuiet) await deliver(tx, conversation, run)
    await jobs.send('tallies', [{ data: {}, startAfter: 1 }], tx)
    tx.onEnd((isCommitted) => isCommitted && bus.announceSession(conversation))
  }

  private withLock<T>(
    { projectId, conversationId }: ConversationRef,
    work: (locked: Locked) => Promise<T>,
  ): Promise<T> {
    return this.parts.jobs.database.transaction(async (tx) => {
      const [conversation] = await tx.query<Conversation>(
        sql`SELECT * FROM "Conversation" WHERE id = ${conversationId} AND "projectId" = ${projectId} FOR NO KEY UPDATE`,
      )
      if (!conversation) throw conversationGone()
      const [takeover] = await tx.query<Takeover & { isDue: boolean }>(
        sql`SELECT *, "expiresAt" <= now() AS "isDue" FROM "Takeover" WHERE "conversationId" = ${conversationId}`,
      )
      return work({ tx, conversation, takeover })
    })
  }
}

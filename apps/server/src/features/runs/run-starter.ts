import { randomUUID } from 'node:crypto'
import {
  assertMessage,
  assertRunnable,
  BatonError,
  defaultAgent,
  givenVariables,
  type NewEvent,
  newEvent,
  type StandIn,
} from '@baton/spec'
import { type Db, isUniqueViolation, type Tx } from '../../db/database.ts'
import { sha256 } from '../../sha256.ts'
import { enterConversation } from '../conversations/conversation-service.ts'
import type { Snapshot } from '../versions/snapshot-store.ts'
import type { RunStore } from './run-store.ts'
import type { RunKey } from './run-write.ts'

const TITLE_CHARS = 200
const MAX_BEHIND_APPROVAL = 10

export interface RunRequest {
  message: string
  agent?: string
  context?: Record<string, unknown>
  /** Claims that Baton has verified. They become the read-only `context.user`. */
  user?: Record<string, unknown>
  variables?: Record<string, unknown>
  standIns?: StandIn[]
  /** The caller's name for the conversation. Without one, the run starts a new conversation. */
  conversationId?: string
  /** The trigger that the request came through. */
  channel?: string
  /** Whom the conversation and the idempotency key belong to. */
  caller?: string
  /** Who is asked for approvals. By default, the inbox. */
  approvers?: 'inbox' | 'caller' | 'test'
  /** A request that repeats an earlier one's key gets that one's run. */
  idempotencyKey?: string
  /** For a caller that is answered later: a few of its runs may queue behind one that waits for an approval. */
  queues?: boolean
  /** Writes more in the transaction that stores the run. */
  alongside?(tx: Tx, run: RunKey): Promise<void>
}

interface Placement extends Pick<RunRequest, 'channel' | 'caller' | 'approvers' | 'queues'> {
  /** The caller's name for the conversation. */
  key: string
  once?: { idempotencyKey?: string; requestHash?: string }
}

/** What to run: the draft, or a published version. */
export type RunTarget = Snapshot & { version?: number }

function chooseAgent({ document, version }: RunTarget, requested: string | undefined): string {
  const agent = requested ?? defaultAgent(document)
  assertRunnable(document, agent)
  if (version !== undefined && !Object.values(document.triggers ?? {}).some((trigger) => trigger.agent === agent)) {
    const message = `A live run starts only at an agent that has a trigger, and "${agent}" has none. Add one and publish, or run the draft.`
    throw new BatonError('no-trigger', message)
  }
  return agent
}

/** The one way in for the chat panel, the REST API and every trigger. */
export class RunStarter {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly maxQueuedRuns: number,
  ) {}

  /** Stores the run, its first event and its queue job together, and returns the run's id. */
  async start(target: RunTarget, request: RunRequest): Promise<string> {
    assertMessage(request.message, request.context)
    if (request.idempotencyKey === undefined) return this.create(target, request, {})

    const { message, agent, context, variables, conversationId, channel, caller } = request
    const once = {
      idempotencyKey: sha256(caller ? `${caller}\0${request.idempotencyKey}` : request.idempotencyKey),
      requestHash: sha256(
        JSON.stringify([message, agent, context, variables, conversationId, channel, target.version === undefined]),
      ),
    }
    const earlier = await this.findRepeated(target, once)
    if (earlier) return earlier
    return this.create(target, request, once).catch(async (error) => {
      const simultaneous = isUniqueViolation(error) && (await this.findRepeated(target, once))
      if (!simultaneous) throw error
      return simultaneous
    })
  }

  private async findRepeated({ projectId }: RunTarget, once: { idempotencyKey: string; requestHash: string }) {
    const run = await this.db.run.findUnique({
      where: { projectId_idempotencyKey: { projectId, idempotencyKey: once.idempotencyKey } },
      select: { id: true, requestHash: true },
    })
    if (run && run.requestHash !== once.requestHash) {
      throw new BatonError('idempotency-mismatch', 'This Idempotency-Key was used for another request. Send a new key.')
    }
    return run?.id
  }

  private create(target: RunTarget, request: RunRequest, once: Placement['once']) {
    const { message, user, standIns, channel, caller, approvers, queues, conversationId: key = randomUUID() } = request
    const agent = chooseAgent(target, request.agent)
    const variables = givenVariables(target.document, request.variables)
    const context = user ? { ...request.context, user } : request.context
    const created = newEvent('run.created', null, {
      agent,
      message,
      context,
      signedIn: user && true,
      variables,
      standIns,
    })
    return this.startFrom(target, [created], { key, channel, caller, approvers, queues, once }, request.alongside)
  }

  /** Runs behind an approval do not count, since no worker could take them. Only a long queue is searched for those. */
  private async isFull(tx: Tx): Promise<boolean> {
    const queued = await tx.run.count({ where: { status: 'queued' } })
    if (queued < this.maxQueuedRuns) return false
    const held = await tx.run.count({
      where: { status: 'queued', conversation: { runs: { some: { status: 'waiting' } } } },
    })
    return queued - held >= this.maxQueuedRuns
  }

  /** Stores a run whose log begins with `events`, and whatever `alongside` writes, in one transaction. */
  startFrom(target: RunTarget, events: NewEvent[], placement: Placement, alongside?: RunRequest['alongside']) {
    const { projectId, hash: snapshotHash, version } = target
    const { key, channel = '', caller = '', approvers = 'inbox', queues, once } = placement
    const [{ agent, message, at: createdAt }] = events as [NewEvent<'run.created'>]
    const titleJson = JSON.stringify([...message.slice(0, 2 * TITLE_CHARS)].slice(0, TITLE_CHARS).join(''))
    const side = version === undefined ? 'draft' : 'live'
    const id = randomUUID()

    return this.store.write(async (write) => {
      const { tx } = write
      if (await this.isFull(tx)) {
        const message = `${this.maxQueuedRuns} runs are queued, which is the limit. Try again shortly, or start more workers.`
        throw new BatonError('queue-full', message)
      }
      const conversation = await enterConversation(tx, { projectId, side, channel, caller, key }, { agent, titleJson })
      const { id: conversationId, activeRunId } = conversation
      if (activeRunId && (await tx.run.count({ where: { id: activeRunId, status: 'waiting' } })) > 0) {
        if (!queues || (await tx.run.count({ where: { conversationId, status: 'queued' } })) >= MAX_BEHIND_APPROVAL) {
          const message = `This conversation waits for an approval in run ${activeRunId}. Decide it, or cancel that run.`
          throw new BatonError('conversation-waiting', message)
        }
      }

      const row = { id, projectId, conversationId, snapshotHash, version, agent, titleJson, approvers, ...once }
      await tx.run.createMany({ data: { ...row, status: 'queued', lastSeq: events.length, createdAt } })
      await tx.runEvent.createMany({
        data: events.map((event, index) => ({ runId: id, seq: index + 1, eventJson: JSON.stringify(event) })),
      })
      await alongside?.(tx, row)
      if (!activeRunId) {
        await tx.conversation.updateMany({ where: { id: conversationId }, data: { activeRunId: id } })
        await write.enqueue(id)
      }
      return id
    })
  }
}

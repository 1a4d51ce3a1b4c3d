import { randomUUID } from 'node:crypto'
import { guardInput } from '@baton/engine'
import {
  assertMessage,
  assertRunnable,
  BatonError,
  defaultAgent,
  type EventFields,
  type GuardrailNote,
  givenVariables,
  type NewEvent,
  newEvent,
  type RunFile,
  type Said,
  type StandIn,
  writeJson,
} from '@baton/spec'
import { type Database, isUniqueViolation, type Writer } from '../../platform/database/database.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'
import { customerOf } from '../customers/customer-of.ts'
import type { AttachmentService, Sender } from '../files/attachment-service.ts'
import { keepFilesOf } from '../files/conversation-files.ts'
import type { GivenFile } from '../files/given-file.ts'
import type { RunKey } from '../log/append-to-log.ts'
import { lockConversation } from '../log/conversation-address.ts'
import type { RunWriter } from '../log/run-writer.ts'
import type { RunWorker } from '../worker/run-worker.ts'
import { insertRun } from './insert-run.ts'

const MAX_BEHIND_APPROVAL = 10

export interface RunRequest extends Pick<EventFields['run.created'], 'audience' | 'facts' | 'reuses'> {
  /** May be left out if there are attachments. */
  message?: string
  attachments?: GivenFile[]
  /** Whose uploads these may be, and whose limits hold. By default the `caller`, with the limits of an API key. */
  sender?: Sender
  /** From a caller that keeps the conversation itself. */
  history?: (Omit<Said, 'files'> & { files?: GivenFile[] })[]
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
  alongside?(tx: Writer, run: RunKey): Promise<void>
}

/** A request whose files have been stored. */
type TakenRequest = Omit<RunRequest, 'attachments' | 'history'> & {
  message: string
  guardrails?: GuardrailNote[]
  attachments: RunFile[]
  history: Said[]
}

interface Once {
  idempotencyKey: string
  requestHash: string
}

export interface Placement extends Pick<RunRequest, 'channel' | 'caller' | 'approvers' | 'queues'> {
  /** The caller's name for the conversation. */
  key: string
  once?: Partial<Once>
}

/** What to run: the draft, or a published version. */
export type RunTarget = Snapshot & { version?: number }

export function chooseAgent({ document, version }: RunTarget, requested: string | undefined): string {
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
    private readonly parts: {
      database: Database
      worker: Pick<RunWorker, 'queue'>
      writer: RunWriter
      attachments: AttachmentService
      maxQueuedRuns: number
    },
  ) {}

  /** Stores the run with its first event, and returns its id. With a slot free, this process takes it up at once. */
  async start(target: RunTarget, request: RunRequest): Promise<string> {
    const { attachments = [], caller = '', sender = { id: caller } } = request
    if (request.message === undefined && attachments.length === 0) {
      throw new BatonError('invalid-request', 'message: This field is missing. Add it.')
    }
    const { message = '', history = [] } = request
    assertMessage(message, request.context, attachments)
    const messages = [...history.map(({ files = [] }) => files), attachments]
    return this.parts.attachments.sending(target.projectId, sender, messages, async ({ files, markSent }) =>
      this.startOnce(target, {
        ...request,
        ...(await guardInput(target.document, {
          message,
          attachments: files.at(-1) ?? [],
          history: history.map((said, index) => ({ ...said, files: files[index]?.length ? files[index] : undefined })),
        })),
        async alongside(tx, run) {
          await markSent(tx, run.conversationId)
          await request.alongside?.(tx, run)
        },
      }),
    )
  }

  private startOnce(target: RunTarget, request: TakenRequest): Promise<string> {
    if (request.idempotencyKey === undefined) return this.create(target, request, {})

    const { message, agent, context, variables, conversationId, channel, caller } = request
    const asked = [message, agent, context, variables, conversationId, channel, target.version === undefined]
    const once = {
      idempotencyKey: sha256(caller ? `${caller}\0${request.idempotencyKey}` : request.idempotencyKey),
      requestHash: sha256(writeJson([...asked, ...request.history, ...request.attachments])),
    }
    return this.once(target, once, () => this.create(target, request, once))
  }

  /** Calls `create`, which stores a run under this key, unless there is one. */
  async once(target: RunTarget, once: Once, create: () => Promise<string>): Promise<string> {
    const earlier = await this.findRepeated(target, once)
    if (earlier) return earlier
    return create().catch(async (error) => {
      const simultaneous = isUniqueViolation(error) && (await this.findRepeated(target, once))
      if (!simultaneous) throw error
      return simultaneous
    })
  }

  private async findRepeated({ projectId }: RunTarget, once: Once) {
    const run = await this.parts.database.db.run.findUnique({
      where: { projectId_idempotencyKey: { projectId, idempotencyKey: once.idempotencyKey } },
      select: { id: true, requestHash: true },
    })
    if (run && run.requestHash !== once.requestHash) {
      throw new BatonError('idempotency-mismatch', 'This Idempotency-Key was used for another request. Send a new key.')
    }
    return run?.id
  }

  private create(target: RunTarget, request: TakenRequest, once: Placement['once']) {
    const { message, user, standIns, channel, caller, approvers, queues, conversationId: key = randomUUID() } = request
    const agent = chooseAgent(target, request.agent)
    const variables = givenVariables(target.document, request.variables)
    const context = user ? { ...request.context, user } : request.context
    const created = newEvent('run.created', null, {
      agent,
      message,
      guardrails: request.guardrails,
      attachments: request.attachments.length ? request.attachments : undefined,
      history: request.history.length ? request.history : undefined,
      context,
      signedIn: user && true,
      variables,
      standIns,
      audience: request.audience,
      facts: request.facts,
      reuses: request.reuses,
    })
    return this.startFrom(target, [created], { key, channel, caller, approvers, queues, once }, request.alongside)
  }

  /** Stores a run whose log begins with `events`, and whatever `alongside` writes, in one transaction. */
  async startFrom(target: RunTarget, events: NewEvent[], placement: Placement, alongside?: RunRequest['alongside']) {
    const { database, worker, writer, maxQueuedRuns } = this.parts
    const { projectId, hash: snapshotHash, version = null } = target
    const { key, channel = '', caller = '', approvers = 'inbox', queues, once } = placement
    const address = { projectId, side: version === null ? 'draft' : 'live', channel, caller, key } as const
    const run = { id: randomUUID(), snapshotHash, version, approvers, ...once }
    const customer = customerOf(target.document, address, events[0] as NewEvent<'run.created'>)
    const limits = { maxQueuedRuns, maxBehindApproval: queues ? MAX_BEHIND_APPROVAL : 0 }

    await database.transaction(async (tx) => {
      // Otherwise two callers could each count one run too few behind an approval.
      if (queues) await lockConversation(tx.query, address)
      const { conversationId, isPaused } = await insertRun(tx.query, { run, address, customer, events, limits })
      const stored = { id: run.id, projectId, conversationId }
      await keepFilesOf(tx.query, stored.conversationId, events)
      await alongside?.(tx, stored)
      await (isPaused ? writer.leaveToPerson(tx, conversationId) : worker.queue(tx, stored, events))
    })
    return run.id
  }
}

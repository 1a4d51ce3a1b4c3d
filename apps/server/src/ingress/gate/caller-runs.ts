import {
  type AnswerNews,
  answerFiles,
  BatonError,
  type CallersView,
  type Decision,
  OUTSIDE_LIMITS,
  type RunFile,
  type SessionList,
  type SessionMessage,
  type TakeoverView,
  type UploadedFile,
} from '@baton/spec'
import { parseInput } from '../../platform/http/parse-input.ts'
import { approvalNotFound } from '../../runtime/approvals/approval-service.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { Sender } from '../../runtime/files/attachment-service.ts'
import type { FileWithBytes } from '../../runtime/files/given-file.ts'
import { type OpenedFile, runFileNotFound } from '../../runtime/files/run-file-service.ts'
import { type RunHead, runNotFound } from '../../runtime/log/run-store.ts'
import { feedbackSchema } from '../../runtime/ratings/rating-service.ts'
import type { FoldedRun } from '../../runtime/runs/run-service.ts'
import type { RunRequest } from '../../runtime/runs/run-starter.ts'
import { followSession } from '../../runtime/takeovers/follow-session.ts'
import type { CallerLimits } from './caller-limits.ts'
import { callersView, sessionIdOf } from './callers-view.ts'
import { addressOf, assertMayAttach, type Caller, customerOfCaller, showsSources } from './entrance.ts'
import { followAnswer, followReply, type Reply } from './follow-answer.ts'
import { listSessions } from './list-sessions.ts'
import { sessionMessages } from './session-messages.ts'

/** With no `conversationId`, the run starts a new conversation. */
type CallersRequest = Pick<
  RunRequest,
  'message' | 'attachments' | 'history' | 'conversationId' | 'context' | 'variables' | 'idempotencyKey' | 'queues'
>

const isOwn = ({ live, path, id }: Caller, { projectId, conversation }: RunHead) =>
  projectId === live.projectId && conversation.channel === path && conversation.caller === id

const approversOf = ({ trigger }: Caller) => ('approvers' in trigger ? trigger.approvers : undefined)

const viewFor = (caller: Caller, run: FoldedRun) =>
  callersView(run, { showSources: showsSources(caller), triggerUrl: caller.triggerUrl })

const senderOf = (caller: Caller): Sender => ({
  id: customerOfCaller(caller)?.id ?? caller.id,
  outsideAs: caller.trusted ? undefined : caller.countedAs,
})

function assertAllowedOutside({ message = '', context = {}, variables = {} }: CallersRequest): void {
  if (Object.keys({ ...context, ...variables }).length > 0) {
    throw new BatonError('forbidden', 'Only a caller with an API key may send context or variables. Leave them out.')
  }
  if (message.length > OUTSIDE_LIMITS.messageChars) {
    const limit = OUTSIDE_LIMITS.messageChars.toLocaleString('en')
    throw new BatonError(
      'too-large',
      `The message is longer than the limit of ${limit} characters. Send a shorter one.`,
    )
  }
}

/** All that an admitted caller can do. Another caller's run does not exist for it. */
export class CallerRuns {
  constructor(private readonly parts: Runtime & { limits: CallerLimits }) {}

  /** Starts a run within the caller's limits, and returns its id. */
  async start(caller: Caller, request: CallersRequest): Promise<string> {
    const { live, path, trigger, id, user } = caller
    if (!caller.trusted) assertAllowedOutside(request)
    if (request.attachments?.length || request.history?.some(({ files }) => files?.length)) assertMayAttach(caller)
    await this.admit(caller, request.conversationId)
    const approvers = approversOf(caller)
    return this.parts.starter.start(live, {
      ...request,
      agent: trigger.agent,
      channel: path,
      caller: id,
      sender: senderOf(caller),
      user,
      approvers,
    })
  }

  upload(caller: Caller, file: FileWithBytes): Promise<UploadedFile> {
    assertMayAttach(caller)
    return this.parts.attachments.upload(caller.live.projectId, senderOf(caller), file)
  }

  /** One that the caller attached to this run, or that came with its answer. */
  async file(caller: Caller, runId: string, { sha256, name }: Pick<RunFile, 'sha256' | 'name'>): Promise<OpenedFile> {
    const head = await this.head(caller, runId)
    const { state } = await this.parts.runs.fold(runId)
    const file = [...state.attachments, ...answerFiles(state)].find(
      (file) => file.sha256 === sha256 && file.name === name,
    )
    if (!file) throw runFileNotFound(name)
    return this.parts.runFiles.open(head, file)
  }

  /** Like `start`, for a run that goes on from where this one failed or was stopped. */
  async retry(caller: Caller, runId: string): Promise<string> {
    const run = await this.head(caller, runId)
    await this.admit(caller)
    return this.parts.retries.start(run, caller.live, {
      agent: caller.trigger.agent,
      user: caller.user,
      approvers: approversOf(caller),
    })
  }

  async view(caller: Caller, runId: string): Promise<CallersView> {
    await this.head(caller, runId)
    return viewFor(caller, await this.parts.runs.fold(runId))
  }

  /** The run once it has ended or waits for a person; as it stands, if that takes a minute or `signal` aborts. */
  async settle(caller: Caller, runId: string, signal: AbortSignal): Promise<CallersView> {
    await this.head(caller, runId)
    return viewFor(caller, await this.parts.runs.settle(runId, signal))
  }

  /** The answer as it is written, on through any wait for an approval. Rejects before the stream begins. */
  async follow(caller: Caller, runId: string, signal: AbortSignal): Promise<AsyncIterable<AnswerNews[]>> {
    const head = await this.head(caller, runId)
    const batches = await this.parts.runs.follow(runId, 'outline', 0, signal)
    return followAnswer(batches, (state) => viewFor(caller, { head, state }))
  }

  /** The reply as it grows, until the run has ended or waits for a person, or `signal` aborts. */
  async *replies(caller: Caller, runId: string, signal: AbortSignal): AsyncGenerator<Reply> {
    const head = await this.head(caller, runId)
    const batches = await this.parts.runs.follow(runId, 'outline', 0, signal)
    for await (const reply of followReply(batches, (state) => viewFor(caller, { head, state }))) {
      yield reply
      if (reply.view.status === 'waiting') return
    }
  }

  /** Like `settle`, however long it takes. */
  async outcome(caller: Caller, runId: string, signal: AbortSignal): Promise<CallersView> {
    let latest: CallersView | undefined
    for await (const { view } of this.replies(caller, runId, signal)) latest = view
    return latest ?? this.view(caller, runId)
  }

  async facts(caller: Caller, runId: string) {
    const run = await this.head(caller, runId)
    const { inputTokens, outputTokens } = run
    return { sessionId: sessionIdOf(run), inputTokens, outputTokens }
  }

  async cancel(caller: Caller, runId: string): Promise<CallersView> {
    await this.head(caller, runId)
    await this.parts.runs.cancel(runId)
    return this.view(caller, runId)
  }

  async rate(caller: Caller, runId: string, body: unknown): Promise<CallersView> {
    await this.head(caller, runId)
    await this.parts.ratings.rate(runId, parseInput(feedbackSchema, body), caller.live.document)
    return this.view(caller, runId)
  }

  /** Takes the caller's decisions on calls of its own session, all or none, and returns their run's id. */
  async decide(
    caller: Caller,
    sessionId: string,
    decisions: [approvalId: string, Pick<Decision, 'decision' | 'reason'>][],
  ): Promise<string> {
    const { approvals, store } = this.parts
    let run: RunHead | undefined
    for (const [id] of decisions) {
      run = await store.head((await approvals.runOf(id)).id)
      if (!isOwn(caller, run) || sessionIdOf(run) !== sessionId) throw approvalNotFound(id)
      if (run.approvers !== 'caller') {
        throw new BatonError('forbidden', "This chat's approvals are decided in Baton's inbox, not by its caller.")
      }
    }
    if (!run) throw new BatonError('invalid-request', 'decisions: Give at least one, under the id of its request.')
    await approvals.decideTogether(
      run,
      decisions.map(([id, { decision, reason }]) => [id, { decision, reason, by: 'caller' }]),
    )
    return run.id
  }

  /** Set while the session's agent is paused. */
  takeover(caller: Caller, sessionId: string): Promise<TakeoverView | undefined> {
    return this.parts.takeoverInbox.viewAt(addressOf(caller, sessionId))
  }

  /** See `followSession`. */
  changes(caller: Caller, sessionId: string, signal: AbortSignal): AsyncIterable<void> {
    const { database, bus } = this.parts
    return followSession({ query: database.query, bus }, addressOf(caller, sessionId), signal)
  }

  sessions(caller: Caller, cursor?: string): Promise<SessionList> {
    return listSessions(this.parts.db, caller, cursor)
  }

  messages(caller: Caller, sessionId: string): Promise<SessionMessage[]> {
    return sessionMessages(this.parts, caller, sessionId)
  }

  /** Counts a new run against the caller's limits, and refuses it past one. */
  private async admit(caller: Caller, sessionId?: string): Promise<void> {
    await this.parts.limits.countMessage(caller)
    await this.parts.caps.assertLeft(caller.live.projectId, caller.trigger).catch(async (error) => {
      // A message to a person calls no model.
      if (!sessionId || !(await this.takeover(caller, sessionId))) throw error
    })
  }

  private async head(caller: Caller, runId: string): Promise<RunHead> {
    const run = await this.parts.store.head(runId)
    if (!isOwn(caller, run)) throw runNotFound(runId)
    return run
  }
}

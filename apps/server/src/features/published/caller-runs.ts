import { type AnswerNews, BatonError, type CallersView, type Decision, OUTSIDE_LIMITS } from '@baton/spec'
import { type ApprovalService, approvalNotFound } from '../approvals/approval-service.ts'
import { type ConversationService, inConversation } from '../conversations/conversation-service.ts'
import type { FoldedRun, RunService } from '../runs/run-service.ts'
import type { RunRequest, RunStarter } from '../runs/run-starter.ts'
import { type RunHead, type RunStore, runNotFound } from '../runs/run-store.ts'
import type { CallerLimits } from './caller-limits.ts'
import { callersView, sessionIdOf } from './callers-view.ts'
import type { Caller } from './entrance.ts'
import { type AnswerOptions, followAnswer } from './follow-answer.ts'

const SESSION_RUNS = 200

/** With no `conversationId`, the run starts a new conversation. `approvers` is the trigger's, or else the inbox. */
export type CallersRequest = Pick<
  RunRequest,
  'message' | 'conversationId' | 'context' | 'variables' | 'idempotencyKey' | 'approvers'
>

const isOwn = ({ live, path, id }: Caller, { projectId, conversation }: RunHead) =>
  projectId === live.projectId && conversation.channel === path && conversation.caller === id

const viewFor = ({ trigger }: Caller, run: FoldedRun) =>
  callersView(run, { showSources: 'showSources' in trigger && trigger.showSources })

function assertAllowedOutside({ message, context = {}, variables = {} }: CallersRequest): void {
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
  constructor(
    private readonly parts: {
      conversations: ConversationService
      starter: RunStarter
      runs: RunService
      approvals: ApprovalService
      store: RunStore
      limits: CallerLimits
    },
  ) {}

  /** Starts a run within the caller's limits, and returns its id. */
  async start(caller: Caller, request: CallersRequest): Promise<string> {
    const { limits, starter } = this.parts
    const { live, path, trigger, id, user } = caller
    if (!caller.trusted) assertAllowedOutside(request)
    await limits.countMessage(caller)
    await limits.assertTokensLeft(caller)
    const approvers = request.approvers ?? ('approvers' in trigger ? trigger.approvers : undefined)
    return starter.start(live, { ...request, agent: trigger.agent, channel: path, caller: id, user, approvers })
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
  async follow(
    caller: Caller,
    runId: string,
    options: AnswerOptions & { signal: AbortSignal },
  ): Promise<AsyncIterable<AnswerNews[]>> {
    const head = await this.head(caller, runId)
    const batches = await this.parts.runs.follow(runId, 0, options.signal)
    return followAnswer(batches, (state) => viewFor(caller, { head, state }), options)
  }

  async cancel(caller: Caller, runId: string): Promise<CallersView> {
    await this.head(caller, runId)
    await this.parts.runs.cancel(runId)
    return this.view(caller, runId)
  }

  /** The `conversationId` of one of the caller's runs. */
  async sessionOf(caller: Caller, runId: string): Promise<string> {
    return sessionIdOf(await this.head(caller, runId))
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
      decisions.map(([id, decision]) => [id, { ...decision, by: 'caller' }]),
    )
    return run.id
  }

  messages({ live, path, id }: Caller, sessionId: string) {
    const address = { projectId: live.projectId, side: 'live', channel: path, caller: id, key: sessionId } as const
    return this.parts.conversations.messages(inConversation(address), SESSION_RUNS)
  }

  private async head(caller: Caller, runId: string): Promise<RunHead> {
    const run = await this.parts.store.head(runId)
    if (!isOwn(caller, run)) throw runNotFound(runId)
    return run
  }
}

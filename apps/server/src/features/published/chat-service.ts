import { BatonError, type Decision, pendingApprovals, type Trigger, triggerPath, valueAsText } from '@baton/spec'
import { type ApprovalService, approvalNotFound } from '../approvals/approval-service.ts'
import { type ConversationService, inConversation } from '../conversations/conversation-service.ts'
import type { ProjectService } from '../projects/project-service.ts'
import type { FoldedRun, RunService } from '../runs/run-service.ts'
import type { RunStarter } from '../runs/run-starter.ts'
import { type RunHead, type RunStore, runNotFound } from '../runs/run-store.ts'
import type { LiveSnapshot, VersionService } from '../versions/version-service.ts'

/** A live trigger. Its path names its conversations, because a rename keeps the path. */
export interface LiveChat {
  live: LiveSnapshot
  path: string
  trigger: Trigger
}

const sessionIdOf = (run: RunHead): string => JSON.parse(run.conversation.keyJson)

/** What an outside caller may see of a run: the answer, the calls that it must decide, and nothing else. */
export function callersView({ head, state }: FoldedRun) {
  const { status, error } = state
  const requests = pendingApprovals(state).map((approval, batchIndex) => ({
    id: approval.approvalId,
    sessionId: sessionIdOf(head),
    toolName: approval.name,
    toolDescription: approval.description,
    arguments: approval.arguments,
    batchIndex,
  }))
  return {
    runId: head.id,
    status,
    message: status === 'completed' ? valueAsText(state.output) : undefined,
    error,
    requests: status === 'waiting' && head.approvers === 'caller' ? requests : undefined,
  }
}

const cameThrough = (run: RunHead, { live, path }: LiveChat) =>
  run.projectId === live.projectId && run.conversation.channel === path

/** Chat triggers of published projects. */
export class ChatService {
  constructor(
    private readonly parts: {
      projects: ProjectService
      versions: VersionService
      conversations: ConversationService
      starter: RunStarter
      runs: RunService
      approvals: ApprovalService
      store: RunStore
    },
  ) {}

  async find(projectName: string, path: string): Promise<LiveChat> {
    const live = await this.parts.versions.requireLive(await this.parts.projects.head({ name: projectName }))
    const triggers = Object.values(live.document.triggers ?? {})
    const trigger = triggers.find((candidate) => triggerPath(candidate) === path)
    if (trigger) return { live, path, trigger }
    const paths = triggers.map(triggerPath).join(', ') || 'none'
    throw new BatonError(
      'trigger-not-found',
      `The live version of "${projectName}" has no chat at ${path}. It has: ${paths}.`,
    )
  }

  /** Starts a run, and returns its id. */
  send({ live, path, trigger }: LiveChat, request: { sessionId: string; message: string; idempotencyKey?: string }) {
    const { sessionId: conversationId, message, idempotencyKey } = request
    const { agent, approvers } = trigger
    return this.parts.starter.start(live, { agent, message, conversationId, channel: path, approvers, idempotencyKey })
  }

  /** Takes the caller's decisions on calls of its own session, all or none, and returns their run's id. */
  async decide(
    chat: LiveChat,
    sessionId: string,
    decisions: [approvalId: string, Omit<Decision, 'by'>][],
  ): Promise<string> {
    const { approvals, store } = this.parts
    let run: RunHead | undefined
    for (const [id] of decisions) {
      run = await store.head((await approvals.runOf(id)).id)
      if (!cameThrough(run, chat) || sessionIdOf(run) !== sessionId) throw approvalNotFound(id)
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

  async run(chat: LiveChat, runId: string): Promise<FoldedRun> {
    const run = await this.parts.runs.fold(runId)
    if (!cameThrough(run.head, chat)) throw runNotFound(runId)
    return run
  }

  messages({ live, path }: LiveChat, sessionId: string) {
    const address = { projectId: live.projectId, side: 'live', channel: path, caller: '', key: sessionId } as const
    return this.parts.conversations.messages(inConversation(address))
  }
}

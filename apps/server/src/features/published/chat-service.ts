import { BatonError, type Run, triggerPath, valueAsText } from '@baton/spec'
import type { ConversationService } from '../conversations/conversation-service.ts'
import type { ProjectService } from '../projects/project-service.ts'
import type { RunService } from '../runs/run-service.ts'
import type { RunStarter } from '../runs/run-starter.ts'
import { type RunStore, runNotFound } from '../runs/run-store.ts'
import type { LiveSnapshot, VersionService } from '../versions/version-service.ts'

/** A live trigger. Its path names its conversations, because a rename keeps the path. */
export interface LiveChat {
  live: LiveSnapshot
  path: string
  agent: string
}

/** What an outside caller may see of a run: the answer, and nothing of how it came about. */
export function callersView({ id, status, output, error, simulated }: Run) {
  const answer = status === 'completed' ? { message: valueAsText(output) } : {}
  return { ...answer, runId: id, status, error, simulated }
}

/** Chat triggers of published projects. */
export class ChatService {
  constructor(
    private readonly parts: {
      projects: ProjectService
      versions: VersionService
      conversations: ConversationService
      starter: RunStarter
      runs: RunService
      store: RunStore
    },
  ) {}

  async find(projectName: string, path: string): Promise<LiveChat> {
    const live = await this.parts.versions.requireLive(await this.parts.projects.head({ name: projectName }))
    const triggers = Object.values(live.document.triggers ?? {})
    const trigger = triggers.find((candidate) => triggerPath(candidate) === path)
    if (trigger) return { live, path, agent: trigger.agent }
    const paths = triggers.map(triggerPath).join(', ') || 'none'
    throw new BatonError(
      'trigger-not-found',
      `The live version of "${projectName}" has no chat at ${path}. It has: ${paths}.`,
    )
  }

  send({ live, path, agent }: LiveChat, request: { sessionId: string; message: string; idempotencyKey?: string }) {
    const { sessionId: conversationId, message, idempotencyKey } = request
    return this.parts.starter.start(live, { agent, message, conversationId, channel: path, idempotencyKey })
  }

  async run({ live, path }: LiveChat, runId: string): Promise<Run> {
    const { projectId, conversation } = await this.parts.store.head(runId)
    if (projectId !== live.projectId || conversation.channel !== path) throw runNotFound(runId)
    return this.parts.runs.get(runId)
  }

  async messages({ live, path }: LiveChat, sessionId: string) {
    const address = { projectId: live.projectId, side: 'live', channel: path, caller: '', key: sessionId } as const
    const messages: { role: 'user' | 'assistant'; message: string; runId: string; status: Run['status'] }[] = []
    for (const { id: runId, message, status } of await this.parts.conversations.runs(address)) {
      messages.push({ role: 'user', message, runId, status })
      if (status !== 'completed') continue
      const { output } = await this.parts.runs.get(runId)
      messages.push({ role: 'assistant', message: valueAsText(output), runId, status })
    }
    return messages
  }
}

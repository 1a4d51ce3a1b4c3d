import {
  BatonError,
  type ConversationState,
  DEFAULT_MEMORY,
  isUntold,
  keptFrom,
  plainMessage,
  readJson,
  writeJson,
} from '@baton/spec'
import type { Db, Tx } from '../../platform/database/database.ts'
import type { FileStore } from '../../platform/files/file-store.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { releaseUnnamedFiles } from '../files/conversation-files.ts'
import type { RunStore } from '../log/run-store.ts'

export const DELETED_TURN = '[]'

/** Holds a conversation's row, and tells whether it is idle: no run could still read or add to its memory. */
export async function lockIfIdle(tx: Tx, conversationId: string): Promise<boolean> {
  await tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${conversationId} FOR NO KEY UPDATE`
  return (await tx.run.count({ where: { conversationId, endedAt: null } })) === 0
}

async function lockIdle(tx: Tx, conversationId: string): Promise<void> {
  if (!(await lockIfIdle(tx, conversationId))) {
    throw new BatonError(
      'conversation-busy',
      'A run of this conversation has not ended. Wait for it or stop it, then try again.',
    )
  }
}

/** What the agents of a conversation remember. A conversation is named by any of its runs. */
export class MemoryService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly snapshots: SnapshotStore,
    private readonly files: FileStore,
  ) {}

  /** Each agent's summary, the turns in its window and its unanswered calls, by the names and settings of the conversation's latest run. */
  async view(runId: string) {
    const { conversationId, projectId } = await this.store.head(runId)
    const latest = await this.db.run.findFirstOrThrow({ where: { conversationId }, orderBy: { position: 'desc' } })
    const agents = Object.entries((await this.snapshots.get(projectId, latest.snapshotHash)).document.agents ?? {})
    const memory = this.store.memory(conversationId)
    const groups = await this.db.memoryTurn.groupBy({
      by: 'agentId',
      where: { conversationId, messagesJson: { not: DELETED_TURN } },
      orderBy: { agentId: 'asc' },
      _count: true,
    })
    const counts = new Map(groups.map(({ agentId, _count }) => [agentId, _count]))
    const effects = (await memory.state())?.unanswered ?? []
    const agentIds = new Set([
      ...counts.keys(),
      ...effects.flatMap(({ untold }) => untold.map(({ agentId }) => agentId)),
    ])
    return Promise.all(
      [...agentIds].map(async (agentId) => {
        const [agent = agentId, entry] = agents.find(([name, { id = name }]) => id === agentId) ?? []
        const settings = entry?.kind === 'sequence' ? undefined : entry
        const { turns } = await memory.latest(agentId, settings?.memory?.turns ?? DEFAULT_MEMORY.turns)
        const summary = (settings?.memory?.overflow === 'summarize' && (await memory.summary(agentId))?.text) || null
        const shown = turns.map((turn) => turn.map(plainMessage))
        const olderTurns = (counts.get(agentId) ?? 0) - turns.length
        const unanswered = effects.filter((effect) => isUntold(effect, agentId))
        return { agentId, agent, summary, turns: shown, olderTurns, unanswered }
      }),
    )
  }

  /** Erases what one agent remembers, or all of them. The runs stay, with their traces and the files in those. */
  async forget(runId: string, agentId: string | undefined): Promise<void> {
    const { conversationId } = await this.store.head(runId)
    const among = await this.db.$transaction(async (tx) => {
      await lockIdle(tx, conversationId)
      await tx.memoryTurn.updateMany({
        where: { conversationId, agentId },
        data: { messagesJson: DELETED_TURN, summaryJson: null },
      })
      const released = await releaseUnnamedFiles(tx, conversationId)
      const where = { id: conversationId }
      const { stateJson } = await tx.conversation.findUniqueOrThrow({ where })
      if (!stateJson) return released
      const { unanswered, aside: _, ...rest } = readJson<ConversationState>(stateJson)
      const left = { ...(agentId ? rest : { memos: {} }), unanswered: unanswered && keptFrom(unanswered, agentId) }
      await tx.conversation.updateMany({ where, data: { stateJson: writeJson(left) } })
      return released
    })
    await this.files.deleteUnheld({ among })
  }

  /** Deletes the conversation with its memory, its files, its runs and their traces. */
  async deleteConversation(runId: string): Promise<void> {
    const { conversationId } = await this.store.head(runId)
    const held = await this.db.$transaction(async (tx) => {
      await lockIdle(tx, conversationId)
      const held = await tx.conversationFile.findMany({ where: { conversationId } })
      await tx.conversation.deleteMany({ where: { id: conversationId } })
      return held
    })
    await this.files.deleteUnheld({ among: held.map(({ sha256 }) => sha256) })
  }
}

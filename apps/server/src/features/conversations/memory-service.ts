import { BatonError, DEFAULT_MEMORY, plainMessage } from '@baton/spec'
import type { Db, Tx } from '../../db/database.ts'
import type { RunStore } from '../runs/run-store.ts'
import type { SnapshotStore } from '../versions/snapshot-store.ts'

const DELETED_TURN = '[]'

/** Holds a conversation's row, and refuses while a run could still read or add to its memory. */
async function lockIdle(tx: Tx, conversationId: string): Promise<void> {
  const { count } = await tx.conversation.updateMany({
    where: { id: conversationId, activeRunId: null },
    data: { activeRunId: null },
  })
  if (count === 0) {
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
  ) {}

  /** Each agent's summary and the turns in its window, by the names and settings of the conversation's latest run. */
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
    return Promise.all(
      groups.map(async ({ agentId, _count: stored }) => {
        const [agent = agentId, entry] = agents.find(([name, { id = name }]) => id === agentId) ?? []
        const settings = entry?.kind === 'sequence' ? undefined : entry
        const { turns } = await memory.latest(agentId, settings?.memory?.turns ?? DEFAULT_MEMORY.turns)
        const summary = (settings?.memory?.overflow === 'summarize' && (await memory.summary(agentId))?.text) || null
        const shown = turns.map((turn) => turn.map(plainMessage))
        return { agentId, agent, summary, turns: shown, olderTurns: stored - turns.length }
      }),
    )
  }

  /** Erases what one agent remembers, or all of them. The runs and their traces stay. */
  async forget(runId: string, agentId: string | undefined): Promise<void> {
    const { conversationId } = await this.store.head(runId)
    await this.db.$transaction(async (tx) => {
      await lockIdle(tx, conversationId)
      await tx.memoryTurn.updateMany({
        where: { conversationId, agentId },
        data: { messagesJson: DELETED_TURN, summaryJson: null },
      })
      if (!agentId) await tx.conversation.updateMany({ where: { id: conversationId }, data: { stateJson: null } })
    })
  }

  /** Deletes the conversation with its memory, its runs and their traces. */
  async deleteConversation(runId: string): Promise<void> {
    const { conversationId } = await this.store.head(runId)
    await this.db.$transaction(async (tx) => {
      await lockIdle(tx, conversationId)
      await tx.conversation.deleteMany({ where: { id: conversationId } })
    })
  }
}

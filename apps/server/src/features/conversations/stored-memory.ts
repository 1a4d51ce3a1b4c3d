import type { Memory } from '@baton/engine'
import type { Turn } from '@baton/spec'
import type { Db } from '../../db/database.ts'

const toTurn = (row: { messagesJson: string }): Turn => JSON.parse(row.messagesJson)

export function storedMemory(db: Db, conversationId: string): Memory {
  return {
    async latest(agentId, limit) {
      const rows = await db.memoryTurn.findMany({
        where: { conversationId, agentId },
        orderBy: { number: 'desc' },
        select: { number: true, messagesJson: true },
        take: limit,
      })
      const total = rows[0]?.number ?? 0
      // Deleting takes all turns so far, so those that are left follow one another.
      const turns = rows
        .reverse()
        .map(toTurn)
        .filter((turn) => turn.length > 0)
      return { total, turns }
    },
    async read(agentId, { from, to }) {
      const where = { conversationId, agentId, number: { gte: from, lte: to } }
      return (await db.memoryTurn.findMany({ where, orderBy: { number: 'asc' } })).map(toTurn)
    },
    async state() {
      const row = await db.conversation.findUnique({ where: { id: conversationId }, select: { stateJson: true } })
      return row?.stateJson ? JSON.parse(row.stateJson) : undefined
    },
    async summary(agentId) {
      const row = await db.memoryTurn.findFirst({
        where: { conversationId, agentId, summaryJson: { not: null } },
        orderBy: { number: 'desc' },
        select: { summaryJson: true },
      })
      return row?.summaryJson ? JSON.parse(row.summaryJson) : undefined
    },
  }
}

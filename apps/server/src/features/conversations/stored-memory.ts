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
        take: limit,
      })
      return { total: rows[0]?.number ?? 0, turns: rows.reverse().map(toTurn) }
    },
    async read(agentId, { from, to }) {
      const where = { conversationId, agentId, number: { gte: from, lte: to } }
      return (await db.memoryTurn.findMany({ where, orderBy: { number: 'asc' } })).map(toTurn)
    },
  }
}

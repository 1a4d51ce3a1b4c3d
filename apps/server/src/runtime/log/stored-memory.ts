import type { Memory } from '@baton/engine'
import { type ConversationState, readJson, readTurn, type Turn } from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'

type TurnRow = { number: number; messagesJson: string }

const toTurn = (row: TurnRow): Turn => readTurn(row.messagesJson)

export function storedMemory(query: Query, conversationId: string): Memory {
  const turnsOf = (agentId: string) =>
    sql`"MemoryTurn" WHERE "conversationId" = ${conversationId} AND "agentId" = ${agentId}`
  return {
    async latest(agentId, limit) {
      const rows = await query<TurnRow>(
        sql`SELECT number, "messagesJson" FROM ${turnsOf(agentId)} ORDER BY number DESC LIMIT ${limit}::int`,
      )
      const total = rows[0]?.number ?? 0
      // Deleting takes all turns so far, so those that are left follow one another.
      const turns = rows
        .reverse()
        .map(toTurn)
        .filter((turn) => turn.length > 0)
      return { total, turns }
    },
    async read(agentId, { from, to }) {
      const rows = await query<TurnRow>(
        sql`SELECT number, "messagesJson" FROM ${turnsOf(agentId)} AND number BETWEEN ${from} AND ${to} ORDER BY number`,
      )
      return rows.map(toTurn)
    },
    async state() {
      const [row] = await query<{ stateJson: string | null }>(
        sql`SELECT "stateJson" FROM "Conversation" WHERE id = ${conversationId}`,
      )
      return row?.stateJson ? readJson<ConversationState>(row.stateJson) : undefined
    },
    async summary(agentId) {
      const [row] = await query<{ summaryJson: string }>(
        sql`SELECT "summaryJson" FROM ${turnsOf(agentId)} AND "summaryJson" IS NOT NULL ORDER BY number DESC LIMIT 1`,
      )
      return row && readJson(row.summaryJson)
    },
  }
}

import { writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Query } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'

/**
 * The channel of a test's conversations. A trigger's channel starts with a slash.
 * Also the `approvers` of the runs in which nobody is asked: tests, trials and the copilot's.
 */
export const TEST = 'test'

/** The `conversationId` or `sessionId` that a caller chooses. */
export const conversationKeySchema = z.string().min(1).max(256)

/** All that tells one conversation from another. The same key at another address is another conversation. */
export interface ConversationAddress {
  projectId: string
  side: 'draft' | 'live'
  /** The trigger that it comes through, or `test`; empty for the chat panel and the REST API. */
  channel: string
  /** Who it belongs to; empty in local mode. */
  caller: string
  key: string
}

/** Whether people have it, rather than a test, a trial or the copilot. */
export const isListed = ({ side, channel }: Pick<ConversationAddress, 'side' | 'channel'>): boolean =>
  side === 'live' || channel === ''

const toColumns = ({ key, ...scope }: ConversationAddress) => ({ ...scope, keyJson: writeJson(key) })

export const atAddress = ({ projectId, side, channel, caller, key }: ConversationAddress): Prisma.Sql =>
  Prisma.sql`"projectId" = ${projectId} AND side = ${side} AND channel = ${channel} AND caller = ${caller}
    AND "keyJson" = ${writeJson(key)}`

export const inConversation = (address: ConversationAddress): Prisma.RunWhereInput => ({
  conversation: toColumns(address),
})

/** Holds the conversation's row, if it has one, until the transaction ends. */
export async function lockConversation(query: Query, address: ConversationAddress): Promise<void> {
  await query(Prisma.sql`SELECT 1 FROM "Conversation" WHERE ${atAddress(address)} FOR NO KEY UPDATE`)
}

import { readJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'

/** The live conversations in which a customer has written, oldest first. One `isShared` if other customers have too. */
export async function conversationsOf(db: Db, customerId: string) {
  const rows = await db.$queryRaw<{ id: string; channel: string; keyJson: string; isShared: boolean }[]>`
    SELECT id, channel, "keyJson",
      EXISTS (SELECT FROM "Run" WHERE "conversationId" = c.id AND "customerId" <> ${customerId} OFFSET 0) AS "isShared"
    FROM "Conversation" c WHERE side = 'live' AND id = ANY(ARRAY(
      SELECT id FROM "Conversation" WHERE "customerId" = ${customerId}
      UNION SELECT "conversationId" FROM "Run" WHERE "customerId" = ${customerId}))
    ORDER BY "updatedAt"`
  return rows.map(({ keyJson, ...row }) => ({ ...row, sessionId: readJson<string>(keyJson) }))
}

export type CustomersConversation = Awaited<ReturnType<typeof conversationsOf>>[number]

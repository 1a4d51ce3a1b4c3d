import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'

export const HAS_NO_CONVERSATION = { runs: { none: {} }, conversations: { none: {} } }

/**
 * Deletes those of these customers who have no run or conversation. So no delete cascades to one, which would take its
 * lock after the customer's: a run that is being stored takes them the other way round.
 */
export function deleteCustomers(db: Db, ids: string[], only: Prisma.CustomerWhereInput = {}): Promise<unknown> {
  return db.$transaction(async (tx) => {
    // Only a statement that begins after the lock is sure to see a run that was being stored.
    await tx.$queryRaw`SELECT 1 FROM "Customer" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`
    await tx.customer.deleteMany({ where: { ...only, ...HAS_NO_CONVERSATION, id: { in: ids } } })
  })
}

import { type NewEvent, readJson, writeJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import { DELETED_TURN } from '../conversations/memory-service.ts'
import { releaseFilesOfRuns } from '../files/conversation-files.ts'
import { RECALLS, withoutRecalled } from './without-recalled.ts'

/** The only change that is ever made to a log. One that has not ended is left alone, since its run goes on from it. */
async function removeRecalled(db: Db, conversationId: string): Promise<void> {
  const runs = await db.run.findMany({ where: { conversationId, endedAt: { not: null } }, select: { id: true } })
  for (const { id: runId } of runs) {
    const events = await db.$queryRaw<{ seq: number; eventJson: string }[]>`
      SELECT seq, "eventJson" FROM "RunEvent" WHERE "runId" = ${runId} AND ${RECALLS}`
    for (const { seq, eventJson: stored } of events) {
      const eventJson = writeJson(withoutRecalled(readJson<NewEvent>(stored)))
      if (eventJson !== stored) await db.runEvent.updateMany({ where: { runId, seq }, data: { eventJson } })
    }
    await breathe()
  }
}

/**
 * Deletes a customer's runs from a conversation in which others have written too. What the agents remember cannot be
 * told apart by who said it, so all of that goes.
 */
export async function leaveGroup(db: Db, conversationId: string, customerId: string): Promise<void> {
  await removeRecalled(db, conversationId)
  await db.$transaction(async (tx) => {
    await tx.$queryRaw`SELECT 1 FROM "Conversation" WHERE id = ${conversationId} FOR NO KEY UPDATE`
    const theirs = { conversationId, customerId }
    const runIds = (await tx.run.findMany({ where: theirs, select: { id: true } })).map(({ id }) => id)
    const released = await releaseFilesOfRuns(tx, conversationId, runIds)
    await tx.run.deleteMany({ where: theirs })
    await tx.memoryTurn.updateMany({
      where: { conversationId },
      data: { messagesJson: DELETED_TURN, summaryJson: null },
    })
    await tx.takeover.updateMany({ where: { conversationId }, data: { summaryJson: null } })
    const first = await tx.run.findFirst({
      where: { conversationId, customerId: { not: null } },
      orderBy: { position: 'asc' },
    })
    await tx.conversation.updateMany({
      where: { id: conversationId },
      data: { customerId: first?.customerId ?? null, titleJson: first?.titleJson ?? writeJson(''), stateJson: null },
    })
    await tx.upload.deleteMany({ where: { conversationId, sha256: { in: released } } })
  })
}

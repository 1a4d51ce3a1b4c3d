import { type RunStatus, readJson, type SessionList } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../platform/database/database.ts'
import type { Caller } from './entrance.ts'

const PAGE_SIZE = 20

export const sessionsQuery = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,14}_[\w-]+$/, 'Send the nextCursor of the page before.')
    .optional(),
})

function after(cursor: string) {
  const [time, id] = cursor.split('_')
  const updatedAt = new Date(Number(time))
  return { OR: [{ updatedAt: { lt: updatedAt } }, { updatedAt, id: { lt: id } }] }
}

/** A page of the caller's own conversations at this trigger, the latest first. */
export async function listSessions(db: Db, caller: Caller, cursor?: string): Promise<SessionList> {
  const own = { projectId: caller.live.projectId, side: 'live', channel: caller.path, caller: caller.id }
  const rows = await db.conversation.findMany({
    where: { ...own, ...(cursor && after(cursor)) },
    orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
    take: PAGE_SIZE + 1,
    select: {
      id: true,
      keyJson: true,
      titleJson: true,
      updatedAt: true,
      isPaused: true,
      runs: { where: { status: 'waiting' satisfies RunStatus }, select: { id: true } },
    },
  })
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined
  return {
    sessions: rows.slice(0, PAGE_SIZE).map(({ keyJson, titleJson, updatedAt, isPaused, runs }) => ({
      sessionId: readJson(keyJson),
      title: readJson(titleJson),
      updatedAt: updatedAt.toISOString(),
      waitsFor: isPaused ? 'person' : runs.length > 0 ? 'approval' : undefined,
    })),
    nextCursor: last && `${last.updatedAt.getTime()}_${last.id}`,
  }
}

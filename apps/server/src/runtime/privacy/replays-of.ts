import { COMPARE_CHANNEL } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'

interface Replayed {
  projectId: string
  comparisonId: number
  /** The first run of the live conversation. */
  runId: string
}

/** How the key of a replay's conversation begins. */
export const replayKey = ({ comparisonId, runId }: Omit<Replayed, 'projectId'>): string => `${comparisonId}/${runId}`

/** There may be several, since a replay that is cut short begins again. */
export async function conversationsOfReplay(db: Db, replayed: Replayed): Promise<string[]> {
  const { projectId } = replayed
  const keyJson = { startsWith: `"${replayKey(replayed)}/` }
  const where = { projectId, side: 'draft', channel: COMPARE_CHANNEL, keyJson }
  return (await db.conversation.findMany({ where, select: { id: true } })).map(({ id }) => id)
}

/** The conversations in which comparisons have replayed these runs. Once the runs are deleted, nothing leads to them. */
export async function replaysOf(db: Db, run: Prisma.RunWhereInput): Promise<string[]> {
  const select = { comparisonId: true, run: { select: { id: true, projectId: true } } }
  const ids: string[] = []
  for (const { comparisonId, run: live } of await db.comparisonCase.findMany({ where: { run: { is: run } }, select })) {
    if (live)
      ids.push(...(await conversationsOfReplay(db, { comparisonId, projectId: live.projectId, runId: live.id })))
  }
  return ids
}

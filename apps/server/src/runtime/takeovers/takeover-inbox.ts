import { type CustomerProfile, DEFAULT_WAIT_SECONDS, readJson, type TakeoverView, writeJson } from '@baton/spec'
import { type Actor, callerIdOf } from '../../access/actor.ts'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { ConversationAddress } from '../log/conversation-address.ts'
import { holderOf, isUnanswered, takeoverView } from '../log/takeover-row.ts'
import { type ConversationRef, conversationGone } from './takeover-service.ts'

/** Of each state. The rest move up as those are dealt with. */
const MAX_LISTED = 100

/** Undefined stands for all projects. */
type Projects = string[] | undefined

const WAITING = { holderId: null, isMissed: false }

const WITH_ALL = {
  takeover: true,
  customer: true,
  project: { select: { name: true } },
  runs: {
    where: { kind: { not: 'notice' } },
    orderBy: { position: 'desc' },
    take: 1,
    select: { id: true, kind: true, status: true },
  },
  _count: { select: { runs: { where: { status: 'waiting' } } } },
} satisfies Prisma.ConversationInclude

type Row = Prisma.ConversationGetPayload<{ include: typeof WITH_ALL }>

function stateOf({ takeover }: Row): 'agent' | 'missed' | TakeoverView['state'] {
  if (!takeover) return 'agent'
  return takeover.isMissed ? 'missed' : takeoverView(takeover).state
}

function toItem(row: Row, viewer: Actor | undefined) {
  const { id: conversationId, projectId, project, channel, takeover, customer, runs } = row
  return {
    conversationId,
    projectId,
    project: project.name,
    channel,
    isDraft: row.side === 'draft',
    /** The caller's name for it. */
    key: readJson<string>(row.keyJson),
    title: readJson<string>(row.titleJson),
    customer: customer ? readJson<CustomerProfile>(customer.profileJson) : undefined,
    state: stateOf(row),
    holder: takeover ? holderOf(takeover)?.by : undefined,
    isMine: viewer !== undefined && takeover?.holderId === callerIdOf(viewer),
    /** The customer waits for a person's reply. */
    isUnanswered: takeover !== null && isUnanswered(runs[0], takeover),
    lastLineId: runs[0]?.id,
    /** Taking over would withdraw it. */
    waitsForApproval: row._count.runs > 0,
    summary: takeover?.summaryJson ? readJson<string>(takeover.summaryJson) : undefined,
    askedAt: takeover?.createdAt.toISOString(),
    expiresAt: takeover?.expiresAt?.toISOString(),
  }
}

export type TakeoverItem = ReturnType<typeof toItem>

export const inboxPath = ({ projectId, conversationId }: ConversationRef): string =>
  `/approvals/conversations/${projectId}/${conversationId}`

/** The conversations that wait for a person, have one, or got none in time. */
export class TakeoverInbox {
  constructor(private readonly db: Db) {}

  /**
   * Those that wait for anybody, and the viewer's own in which the customer has the last word. Those of a holder who has
   * been silent for a while count too: they may have gone home, or have left the project. So does a real customer for whom
   * nobody came, since they were told that their request is kept.
   */
  async count(viewer: Actor, projects: Projects): Promise<number> {
    const projectId = { in: projects }
    const lately = { gt: new Date(Date.now() - DEFAULT_WAIT_SECONDS * 1000) }
    const isHolderSilent = {
      conversation: { runs: { none: { kind: { in: ['operator', 'notice'] }, createdAt: lately } } },
    }
    const [waiting, held] = await Promise.all([
      this.db.takeover.count({
        where: { projectId, OR: [WAITING, { isMissed: true, conversation: { side: 'live' } }] },
      }),
      this.items(
        viewer,
        { projectId, holderId: { not: null }, OR: [{ holderId: callerIdOf(viewer) }, isHolderSilent] },
        'desc',
      ),
    ])
    return waiting + held.filter((item) => item.isUnanswered).length
  }

  /** Those that wait, longest first, then the viewer's own, other people's, and the newest that were missed. */
  async list(viewer: Actor, projects: Projects): Promise<TakeoverItem[]> {
    const [projectId, holderId] = [{ in: projects }, callerIdOf(viewer)]
    const groups = await Promise.all([
      this.items(viewer, { projectId, ...WAITING }, 'asc'),
      this.items(viewer, { projectId, holderId }, 'asc'),
      this.items(viewer, { projectId, holderId: { not: holderId } }, 'asc'),
      this.items(viewer, { projectId, isMissed: true }, 'desc'),
    ])
    return groups.flat()
  }

  /** Any conversation, also one that its agent has. */
  async item({ projectId, conversationId: id }: ConversationRef, viewer?: Actor): Promise<TakeoverItem> {
    const row = await this.db.conversation.findFirst({ where: { id, projectId }, include: WITH_ALL })
    if (!row) throw conversationGone()
    return toItem(row, viewer)
  }

  /** What its caller may know. */
  async viewAt({ key, ...scope }: ConversationAddress): Promise<TakeoverView | undefined> {
    const where = { isMissed: false, conversation: { ...scope, keyJson: writeJson(key) } }
    const row = await this.db.takeover.findFirst({ where })
    return row ? takeoverView(row) : undefined
  }

  private async items(viewer: Actor, where: Prisma.TakeoverWhereInput, order: 'asc' | 'desc') {
    const rows = await this.db.takeover.findMany({
      where,
      orderBy: { createdAt: order },
      take: MAX_LISTED,
      select: { conversation: { include: WITH_ALL } },
    })
    return rows.map(({ conversation }) => toItem(conversation, viewer))
  }
}

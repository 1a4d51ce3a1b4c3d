import { type ApprovalSpan, type CustomerProfile, entitle, foldEvents, readJson } from '@baton/spec'
import { breathe, type Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { ConversationService } from '../conversations/conversation-service.ts'
import { TEST } from '../log/conversation-address.ts'
import { unlessTooLarge } from '../log/read-log.ts'
import { isId, type RunStore } from '../log/run-store.ts'
import { circumstancesOf } from './approval-circumstances.ts'
import { approvalNotFound } from './approval-service.ts'

const PAGE_SIZE = 30
const RUNS_ON_CARD = 50

/** Those that a chat's caller is asked for do not wait for anybody here. */
const WAITING = { pending: true, run: { approvers: 'inbox' } }
const DECIDED = { pending: false, run: { approvers: { not: TEST } } }

/** Undefined stands for all projects. */
type Projects = string[] | undefined

const within = (projects: Projects) => ({ AND: { run: { projectId: { in: projects } } } })

const WITH_RUN = {
  run: {
    include: {
      customer: true,
      project: { select: { name: true } },
      conversation: { select: { keyJson: true, channel: true } },
    },
  },
} satisfies Prisma.ApprovalInclude

type Row = Prisma.ApprovalGetPayload<{ include: typeof WITH_RUN }>

function toItem({ run }: Row, approval: ApprovalSpan, isFork: boolean) {
  return {
    approval,
    runId: run.id,
    project: run.project.name,
    projectId: run.projectId,
    /** Null for a run of the draft. */
    version: run.version,
    isFork,
    /** The path of the trigger that the run came through, or empty. */
    channel: run.conversation.channel,
    conversationId: readJson(run.conversation.keyJson) as string,
    customer: run.customer ? readJson<CustomerProfile>(run.customer.profileJson) : undefined,
    title: readJson(run.titleJson) as string,
    approvers: run.approvers as 'inbox' | 'caller' | 'test',
  }
}

export type InboxItem = ReturnType<typeof toItem>

/** Approvals across all projects, each read from its run's log. */
export class ApprovalInbox {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly conversations: ConversationService,
  ) {}

  count(projects: Projects): Promise<number> {
    return this.db.approval.count({ where: { ...WAITING, ...within(projects) } })
  }

  /** A page of the waiting approvals, oldest first, or of those that are over, newest first. */
  async list(projects: Projects, state: 'waiting' | 'decided', cursor: string | undefined) {
    const after = cursor ? BigInt(cursor) : undefined
    const rows = await this.db.approval.findMany({
      where: {
        ...within(projects),
        ...(state === 'waiting' ? { ...WAITING, position: { gt: after } } : { ...DECIDED, position: { lt: after } }),
      },
      orderBy: { position: state === 'waiting' ? 'asc' : 'desc' },
      include: WITH_RUN,
      take: PAGE_SIZE + 1,
    })
    const nextCursor = rows.length > PAGE_SIZE ? String(rows[PAGE_SIZE - 1]?.position) : null
    return { items: await this.items(rows.slice(0, PAGE_SIZE)), nextCursor }
  }

  async item(id: string): Promise<InboxItem> {
    const [item] = await this.items([await this.row(id)])
    if (!item) throw approvalNotFound(id)
    return item
  }

  /** The conversation's latest messages, up to the one that led to the approval. */
  async conversationSoFar(id: string) {
    const { run } = await this.row(id)
    const where = { conversationId: run.conversationId, position: { lte: run.position } }
    const messages = await this.conversations.messages(where, RUNS_ON_CARD)
    return messages.filter(({ runId, role }) => runId !== run.id || role === 'user')
  }

  circumstances(runId: string) {
    return circumstancesOf(this.db, this.conversations, runId)
  }

  private async row(id: string): Promise<Row> {
    const row = isId(id) && (await this.db.approval.findUnique({ where: { id }, include: WITH_RUN }))
    if (!row) throw approvalNotFound(id)
    return row
  }

  private async items(rows: Row[]): Promise<InboxItem[]> {
    const spans = new Map<string, ApprovalSpan>()
    const forks = new Set<string>()
    for (const run of new Map(rows.map(({ run }) => [run.id, run])).values()) {
      const state = foldEvents((await this.store.outline(run.id).catch(unlessTooLarge)) ?? [])
      if (state.forkOf) forks.add(run.id)
      const titles = await this.store.titles(run)
      for (const span of state.spans.values()) {
        if (span.kind !== 'approval') continue
        entitle(state, span, titles)
        spans.set(span.approvalId, span)
      }
      await breathe()
    }
    return rows.flatMap((row) => {
      const span = spans.get(row.id)
      return span ? toItem(row, span, forks.has(row.runId)) : []
    })
  }
}

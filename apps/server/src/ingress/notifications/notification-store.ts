import {
  addressesIn,
  type NotificationTopic,
  type NotificationWay,
  type Project,
  readJson,
  sendsTopic,
  writeJson,
} from '@baton/spec'
import { sql, type Writer } from '../../platform/database/database.ts'
import type { Notification, Prisma } from '../../platform/database/generated/client.ts'
import type { JobData } from '../../platform/jobs/queues.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { Content } from './content/content.ts'
import { takeoverKey } from './content/takeover-content.ts'

const KEPT_MS = 7 * 86_400_000
/** A list of a thousand rows may ask a thousand times. */
const APPROVALS_OF_RUN = 10

export interface Recipient {
  way: NotificationWay
  address: string
}

type Lane = JobData['notifications']
/** With a key alone, it tells of a takeover. */
type Message = { key: string } | { key: string; content: Content } | { key: string; approvalId: string }

/** Undefined for a project that is gone or not published. `live` has its values filled in. */
export async function liveOf({ db, versions, values }: Runtime, id: string) {
  const select = { id: true, name: true, revision: true, draftHash: true, liveVersion: true }
  const project = await db.project.findUnique({ where: { id }, select })
  const written = project && (await versions.live(project))
  return written ? { name: project.name, written, live: await values.filled(written) } : undefined
}

/** Without a topic, those who get any. */
export function recipientsOf(
  { notifications: { slack, email } = {} }: Project,
  topic?: NotificationTopic,
): Recipient[] {
  const addresses = email && sendsTopic(email, topic) ? addressesIn(email.to) : []
  return [
    ...(slack && sendsTopic(slack, topic) ? [{ way: 'slack', address: '' } as const] : []),
    ...addresses.map((address) => ({ way: 'email', address }) as const),
  ]
}

/** Of an approval `a`. It must count as `readApproval` does, or a message would be due for ever. */
const WRITTEN_SINCE = sql`(
  SELECT count(*) FROM "Run" asking JOIN "Run" later USING ("conversationId")
  WHERE asking.id = a."runId" AND later.position > asking.position)`

/** Of a notification `n`: it is yet to be sent, or has buttons for an approval that is over, or whose customer has written since. */
const IS_DUE = sql`(state = 'owed' OR (state = 'open' AND NOT EXISTS (
  SELECT FROM "Approval" a WHERE a.id = n."approvalId" AND pending
    AND ${WRITTEN_SINCE} <= coalesce((n."postedJson"::json ->> 'writtenSince')::int, 0))))`

const laneJob = ({ projectId, way }: Lane) => ({
  data: { projectId, way },
  singletonKey: `${projectId} ${way}`,
  projectId,
})

/** The messages that projects' teams are owed. A job means "look at this project's Slack", or at its email. */
export class NotificationStore {
  constructor(private readonly parts: Runtime) {}

  /** A key that has been added before is left out. */
  async add(tx: Writer, projectId: string, recipients: Recipient[], messages: Message[]): Promise<void> {
    const rows = messages.flatMap((message) => {
      const stored = 'content' in message ? { key: message.key, contentJson: writeJson(message.content) } : message
      return recipients.map((recipient) => ({ ...stored, ...recipient }))
    })
    if (rows.length === 0) return
    const added = await tx.query<Lane>(sql`
      INSERT INTO "Notification" ("projectId", key, way, address, "approvalId", "contentJson")
      SELECT ${projectId}, * FROM json_to_recordset(${writeJson(rows)}::text::json)
        AS added(key text, way text, address text, "approvalId" text, "contentJson" text)
      ON CONFLICT DO NOTHING RETURNING "projectId", way`)
    const lanes = new Map(added.map((lane) => [lane.way, laneJob(lane)]))
    await this.parts.jobs.send('notifications', [...lanes.values()], tx)
  }

  /** For a live run that asks the inbox. It takes in the run's other approvals, which may have been its caller's until now. */
  async addApproval(id: string): Promise<void> {
    const { db, jobs } = this.parts
    const run = await db.run.findFirst({
      where: { version: { not: null }, approvers: 'inbox', approvals: { some: { id, pending: true } } },
      select: { id: true, projectId: true },
    })
    const found = run && (await liveOf(this.parts, run.projectId))
    const recipients = found ? recipientsOf(found.live.document, 'approvals') : []
    if (!found || recipients.length === 0) return
    const waiting = await db.approval.findMany({
      where: { runId: run.id, pending: true },
      orderBy: { position: 'asc' },
      take: APPROVALS_OF_RUN + 1,
    })
    const more: Content = {
      tone: 'asking',
      title: `More approvals wait in ${found.name}`,
      lead: `One run asks for more than ${APPROVALS_OF_RUN} approvals at once. The others are in the inbox.`,
      link: { label: 'Open the inbox', path: '/approvals' },
    }
    const messages = waiting.map(({ id }, index) =>
      index < APPROVALS_OF_RUN ? { key: `approval ${id}`, approvalId: id } : { key: `more ${run.id}`, content: more },
    )
    await jobs.database.transaction((tx) => this.add(tx, run.projectId, recipients, messages))
  }

  /** For a live conversation that waits for a person. It goes where approvals go. */
  async addTakeover(conversationId: string): Promise<void> {
    const { db, jobs } = this.parts
    const row = await db.takeover.findFirst({
      where: { conversationId, unannounced: true, conversation: { side: 'live' } },
    })
    const found = row && (await liveOf(this.parts, row.projectId))
    if (!found || !row.runId) return
    const messages = [{ key: takeoverKey(row.runId) }]
    const recipients = recipientsOf(found.live.document, 'approvals')
    await jobs.database.transaction((tx) => this.add(tx, row.projectId, recipients, messages))
  }

  async queueDue(projectId: string): Promise<void> {
    const { jobs } = this.parts
    // What has failed is tried again by its own job, after a pause.
    const lanes = await jobs.database.query<Lane>(sql`
      SELECT "projectId", way FROM "Notification" n WHERE "projectId" = ${projectId} AND ${IS_DUE}
      GROUP BY 1, 2 HAVING count("failingSince") = 0`)
    await jobs.send('notifications', lanes.map(laneJob))
  }

  /** For what has no job: after a restore, or once an approval's run has been deleted. */
  async queueAll(): Promise<void> {
    const { jobs } = this.parts
    const lanes = await jobs.database.query<Lane>(
      sql`SELECT DISTINCT "projectId", way FROM "Notification" n WHERE ${IS_DUE}`,
    )
    await jobs.sendMissing('notifications', lanes.map(laneJob))
  }

  /** The oldest that is due, leaving out some addresses. */
  async next({ projectId, way }: Lane, except: string[]): Promise<Notification | null> {
    const [due] = await this.parts.jobs.database.query<{ id: string }>(sql`
      SELECT id::text FROM "Notification" n
      WHERE "projectId" = ${projectId} AND way = ${way} AND address <> ALL(${except}::text[]) AND ${IS_DUE}
      ORDER BY n.id LIMIT 1`)
    return due ? this.parts.db.notification.findUnique({ where: { id: BigInt(due.id) } }) : null
  }

  async update({ id }: Notification, data: Prisma.NotificationUpdateManyMutationInput): Promise<void> {
    await this.parts.db.notification.updateMany({ where: { id }, data })
  }

  /** Once a message has got through, what was given up before it is no longer shown. */
  async forgetFailures(projectId: string, recipient: Recipient): Promise<void> {
    const where = { projectId, ...recipient, state: 'done', errorJson: { not: null } }
    await this.parts.db.notification.updateMany({ where, data: { errorJson: null } })
  }

  /** The latest failure of each of these recipients. */
  async failures(projectId: string, recipients: Recipient[]) {
    const rows = await this.parts.db.notification.findMany({
      where: { projectId, errorJson: { not: null }, OR: recipients },
      orderBy: { id: 'desc' },
      distinct: ['way', 'address'],
    })
    return rows.map(({ way, address, state, errorJson, failingSince, createdAt }) => ({
      way: way as NotificationWay,
      address,
      message: readJson<string>(errorJson ?? ''),
      at: (failingSince ?? createdAt).toISOString(),
      isRetried: state !== 'done',
    }))
  }

  /** That of an approval stays for as long as it waits, so that it is not sent again. */
  async sweep(): Promise<void> {
    await this.parts.jobs.database.query(sql`
      DELETE FROM "Notification" n WHERE state = 'done' AND "createdAt" < ${new Date(Date.now() - KEPT_MS).toISOString()}::text::timestamptz
        AND NOT EXISTS (SELECT FROM "Approval" WHERE id = n."approvalId" AND pending)`)
  }
}

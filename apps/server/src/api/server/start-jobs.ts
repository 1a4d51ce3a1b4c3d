import { NotificationSender } from '../../ingress/notifications/notification-sender.ts'
import { ReplySender } from '../../ingress/triggers/replies/reply-sender.ts'
import { sql } from '../../platform/database/database.ts'
import { JobWorker, type Work } from '../../platform/jobs/job-worker.ts'
import { type QueueName, settingsOf } from '../../platform/jobs/queues.ts'
import { ingestionJobs } from '../../workspace/knowledge/ingester.ts'
import { sweepFiles } from '../../workspace/knowledge/sweep-files.ts'
import { sweepSites } from '../../workspace/sites/sweep-sites.ts'
import type { Services } from '../wiring/services.ts'

const [MINUTELY, HOURLY] = ['* * * * *', '0 * * * *']

/** What falls due with time. Each is also done when a process starts. */
function choresOf(services: Services): Record<string, [cron: string, (signal: AbortSignal) => Promise<unknown>]> {
  const { db, jobs, providers, scheduler, retention, limiter, outbox, attachments, knowledge, values } = services
  // The clock by which pg-boss finds that a minute has begun.
  const now = async () => ((await jobs.database.query(sql`SELECT now()`)) as [{ now: Date }])[0].now
  return {
    schedules: [MINUTELY, async () => scheduler.tick(await now(), jobs.log)],
    'old-runs': [MINUTELY, (signal) => retention.sweep(signal)],
    'absent-customers': [HOURLY, () => retention.sweepCustomers()],
    'old-request-counts': [MINUTELY, () => limiter.sweep()],
    'old-uploads': [MINUTELY, (signal) => attachments.sweep(signal)],
    'old-replies': [HOURLY, () => outbox.sweep()],
    alerts: [MINUTELY, () => services.alerts.queueAll()],
    notifications: [MINUTELY, () => services.notifications.queueAll()],
    'old-notifications': [HOURLY, () => services.notifications.sweep()],
    'vector-index': [HOURLY, () => knowledge.mendVectorIndex()],
    'due-sites': [MINUTELY, () => services.sites.refreshDue()],
    // Like every chore, it is also done at each start, which is when a value from the environment changes.
    'named-sites': [HOURLY, (signal) => services.sites.followValues(signal)],
    'unused-sites': [HOURLY, async (signal) => sweepSites(db, await values.all(), signal)],
    'unused-files': [HOURLY, async (signal) => sweepFiles(db, await providers.withKeys(), await values.all(), signal)],
  }
}

/** Backups hold no jobs, and nor did the first release. Whatever has its job already is not done twice for this. */
async function queueUnfinished({ jobs, worker, approvals, takeovers, outbox, suites, ingester, sites }: Services) {
  await worker.queueUnfinished()
  await approvals.queueUnfinished(jobs.database)
  await takeovers.queueUnfinished()
  await outbox.queueOwed(jobs.database)
  await suites.queueUnfinished()
  await sites.queueUnfinished(jobs.database)
  for (const [queue, added] of ingestionJobs(await ingester.unfinished())) await jobs.sendMissing(queue, added)
  await jobs.send('tallies', [{ data: {} }])
}

/**
 * Starts this process's workers, and returns the function that stops them. A server, which has a `url`, sends the replies
 * and notifications, a worker executes runs and reads files, and either does the rest.
 */
export async function startJobs(services: Services, role: { url: string | undefined; works: boolean }) {
  const { jobs, webhook, approvals, suites, tallier, traces, ingester, queueIngestions, notifications } = services
  const chores = choresOf(services)
  await queueUnfinished(services)
  await services.comparisons.queueUnfinished()
  await services.improver.queueUnfinished()
  for (const [name, [cron]] of Object.entries(chores)) {
    await jobs.boss.schedule('chores', cron, { name }, { ...settingsOf('chores'), key: name, singletonKey: name })
  }
  await jobs.send(
    'chores',
    Object.keys(chores).map((name) => ({ data: { name }, singletonKey: name })),
  )

  const workers: Pick<JobWorker<QueueName>, 'stop'>[] = []
  const work = <Name extends QueueName>(
    name: Name,
    slots: number,
    handle: Work<Name>['handle'],
    afterwards?: Work<Name>['afterwards'],
  ) => workers.push(new JobWorker(jobs, name, { slots, handle, afterwards }).start())

  work('chores', 5, async ({ data }, signal) => chores[data.name]?.[1](signal))
  work('announcements', 50, async ({ data, retryCount }, signal) => {
    await notifications.addApproval(data.approvalId)
    await webhook.announce(data.approvalId, retryCount, signal)
  })
  work('watches', 10, async ({ data }) => {
    await services.alerts.look(data.projectId)
    await notifications.queueDue(data.projectId)
  })
  work('expiries', 10, ({ data }) => approvals.expire(data.approvalId))
  work('takeovers', 50, async ({ data: { conversationId, task }, retryCount }, signal) => {
    if (task === 'expire') return services.takeovers.expire(conversationId)
    await notifications.addTakeover(conversationId)
    await webhook.announceTakeover(conversationId, retryCount, signal)
  })
  work('suites', 100, ({ data, retryCount }, signal) => suites.lead(data.id, retryCount, signal))
  work('tallies', 1, async (_, signal) => {
    await tallier.tallyEnded(signal)
    await jobs.send('terms', [{ data: {} }])
    await jobs.send('exports', [{ data: {} }])
    signal.throwIfAborted()
  })
  work('comparisons', 100, ({ data, retryCount }, signal) => services.comparisons.lead(data.id, retryCount, signal))
  work('terms', 1, (_, signal) => services.searchIndex.catchUp(signal))
  if (traces)
    work(
      'exports',
      1,
      (_, signal) => traces.exportOwed(signal),
      (tx) => traces.queueIfOwed(tx),
    )
  if (role.url) {
    const sender = new ReplySender(services)
    work('replies', 200, ({ data }, signal) => sender.send(data, signal))
    const notifier = new NotificationSender(services, role.url)
    work('notifications', 50, ({ data }, signal) => notifier.send(data, signal))
  }
  if (role.works) {
    services.worker.jobWorker.start()
    const ingest: Work<'readings'>['handle'] = async ({ data, retryCount, groupId }, signal) =>
      queueIngestions(await ingester.advance(data.id, retryCount, signal), groupId ?? undefined)
    work('improvements', 10, ({ data, retryCount }, signal) => services.improver.lead(data.id, retryCount, signal))
    work('readings', 1, ingest)
    work('embeddings', 4, ingest)
    work(
      'sites',
      8,
      ({ data, retryCount }, signal) => services.siteReader.read(data.key, retryCount, signal),
      (tx, finished) =>
        services.sites.queueUnfinished(
          tx,
          finished.map(({ key }) => key),
        ),
    )
  }
  const stopSupervising = jobs.supervise()
  return async (drainMs: number) => {
    await services.worker.jobWorker.stop(drainMs)
    await Promise.all([stopSupervising(), ...workers.map((worker) => worker.stop())])
  }
}

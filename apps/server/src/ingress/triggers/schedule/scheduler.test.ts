import { pino } from 'pino'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { TestHistory } from '../../../analysis/tests/test-history.ts'
import type { Db } from '../../../platform/database/database.ts'
import { openDatabase } from '../../../platform/database/open-database.ts'
import { AttachmentService } from '../../../runtime/files/attachment-service.ts'
import { RunStarter } from '../../../runtime/runs/run-starter.ts'
import { onEachDatabase } from '../../../testing/test-server.ts'
import { createServerStorage } from '../../../testing/test-storage.ts'
import { ProjectService } from '../../../workspace/projects/project-service.ts'
import { SnapshotStore } from '../../../workspace/projects/snapshot-store.ts'
import { SettingStore } from '../../../workspace/settings/setting-store.ts'
import { VersionService } from '../../../workspace/versions/version-service.ts'
import { Scheduler } from './scheduler.ts'

const MAX_QUEUED = 4

const documentOf = (schedules) => ({
  format: 1,
  name: 'shop',
  agents: { desk: {} },
  triggers: Object.fromEntries(
    Object.entries(schedules).map(([name, keys]) => [
      name,
      { kind: 'schedule', agent: 'desk', cron: '* * * * *', task: '{{ event.time }}', ...keys },
    ]),
  ),
})

/** On a day long after anything here is published. */
const at = (time: string) => new Date(`2099-06-01T${time}Z`)

onEachDatabase((kind) => {
  let db: Db
  let projects: ProjectService
  let snapshots: SnapshotStore
  let versions: VersionService
  let starter: RunStarter
  let warnings: string[]
  let close: () => Promise<void>

  beforeAll(async () => {
    const log = pino({ level: 'silent' })
    const storage = await createServerStorage(kind)
    const database = await openDatabase(storage.env.DATABASE_URL, storage.dataDir, log)
    db = database.db
    const rooms = { changed() {} }
    projects = new ProjectService(db, database.query, rooms, async () => {})
    snapshots = new SnapshotStore(db)
    versions = new VersionService(
      db,
      snapshots,
      new TestHistory(db),
      async () => true,
      {
        assertCanPublish: async () => {},
        assertCanGoBack: async () => {},
      },
      rooms,
      { filled: async (snapshot) => snapshot },
    )
    const attachments = new AttachmentService({ db })
    starter = new RunStarter({ database, worker: { queue: async () => {} }, attachments, maxQueuedRuns: MAX_QUEUED })
    close = () => database.close().then(storage.remove)
  })
  afterAll(() => close())
  beforeEach(async () => {
    warnings = []
    await db.project.deleteMany()
    await db.setting.deleteMany()
  })

  async function publish(schedules) {
    const project = await projects.put(documentOf(schedules))
    await versions.publish(project, {})
    return project
  }

  /** A process that has just started. It looks at the clock at the times that it is given. */
  function newServer() {
    const scheduler = new Scheduler({ db, settings: new SettingStore(db, undefined), snapshots, starter })
    return async (...times: Date[]) => {
      for (const time of times) await scheduler.tick(time, { warn: (text) => warnings.push(text) })
    }
  }

  const tasks = async () =>
    (await db.run.findMany({ orderBy: { position: 'asc' } })).map((run) => JSON.parse(run.titleJson))

  it('fires only the live version, and follows publish, rollback and deletion', async () => {
    const tick = newServer()
    await projects.put(documentOf({ report: {} }))
    await tick(at('09:00:00'))
    await publish({ report: { task: 'v1 {{ event.time }}' } })
    await tick(at('09:00:30'), at('09:01:00'))
    await publish({ report: { task: 'v2 {{ event.time }}' } })
    await projects.put(documentOf({ report: { task: 'draft' } }))
    await tick(at('09:02:00'))
    const project = await publish({})
    await tick(at('09:03:00'))
    await versions.makeLive(project, 1)
    await tick(at('09:04:00'))
    expect(await tasks()).toEqual(['v1 09:01', 'v2 09:02', 'v1 09:04'])
    await projects.delete(project)
    await tick(at('09:05:00'))
    expect([await tasks(), warnings]).toEqual([[], []])
  })

  it('fires once with two servers, also if they see different versions', async () => {
    const [one, other] = [newServer(), newServer()]
    await publish({ report: {} })
    await Promise.all([one(at('09:00:00')), other(at('09:00:00.400'))])
    await one(at('09:01:00'))
    await publish({ report: { task: 'Changed' } })
    await other(at('09:01:02'))
    expect([await tasks(), warnings]).toEqual([['09:00', '09:01'], []])
  })

  it.each([
    ['skipped', '2099-03-29', '2099-03-29 03:00'],
    ['repeated', '2099-10-25', '2099-10-25 02:30'],
  ])('fires once in an hour that is %s', async (_, day, task) => {
    await publish({
      night: { cron: '30 2 * * *', timeZone: 'Europe/Berlin', task: '{{ event.date }} {{ event.time }}' },
    })
    const times = ['00:00', '00:30', '01:00', '01:01', '01:30', '02:00', '02:30']
    await newServer()(...times.map((time) => new Date(`${day}T${time}Z`)))
    expect(await tasks()).toEqual([task])
  })

  it('makes up only the latest time of the last five minutes after down-time', async () => {
    await publish({ often: { cron: '*/2 * * * *' }, recent: { cron: '57 8 * * *' }, old: { cron: '55 8 * * *' } })
    await newServer()(at('09:01:10'))
    await newServer()(at('09:01:20'))
    expect(await tasks()).toEqual(['09:00', '08:57'])
  })

  it('makes up no time from before it was published', async () => {
    await publish({ report: { cron: '0 9 * * *' } })
    await db.version.updateMany({ data: { createdAt: at('09:01:00') } })
    await newServer()(at('09:02:00'))
    expect(await tasks()).toEqual([])
  })

  it('tries again while the queue is full', async () => {
    const tick = newServer()
    await publish({ a: {}, b: {}, c: {}, d: {} })
    await tick(at('08:59:00'))
    await publish({ report: { cron: '0 9 * * *' } })
    await tick(at('09:00:00'))
    expect(warnings).toEqual([expect.stringMatching(/"report" of "shop".*4 runs are queued/)])
    await db.conversation.deleteMany()
    await tick(at('09:01:00'), at('09:02:00'))
    expect(await tasks()).toEqual(['09:00'])
  })

  it('goes on past a schedule that this server cannot read', async () => {
    const project = await projects.put(documentOf({ bad: { timeZone: 'Mars/Olympus' }, good: {} }))
    const { hash: snapshotHash } = await snapshots.ofDraft(project)
    await db.version.create({ data: { projectId: project.id, number: 1, snapshotHash } })
    await versions.makeLive(project, 1)
    await newServer()(at('09:00:00'))
    expect([await tasks(), warnings]).toEqual([['09:00'], [expect.stringContaining('"bad"')]])
  })
})

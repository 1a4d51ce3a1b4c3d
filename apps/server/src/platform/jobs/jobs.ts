import { EventEmitter } from 'node:events'
import { BatonError } from '@baton/spec'
import { type JobInsert, PgBoss } from 'pg-boss'
import type { Logger } from 'pino'
import { type Database, type Query, sql, type Writer } from '../database/database.ts'
import { repeat } from '../repeat.ts'
import { HEARTBEAT_SECONDS, type JobData, QUEUES, type QueueName, settingsOf } from './queues.ts'

const SCHEMA = 'baton_jobs'

export const POLL_MS = 1_000

/** pg-boss can only tell by a fetch from each queue, which would be most of what an idle process does. */
const DUE_QUEUES = `
  SELECT queue FROM unnest($1::text[]) AS queue, LATERAL (
    SELECT FROM ${SCHEMA}.job WHERE name = queue AND state < 'active' AND NOT blocked AND start_after <= now() LIMIT 1
  ) AS due`

export interface NewJob<Name extends QueueName> extends Pick<JobInsert, 'id' | 'singletonKey' | 'startAfter'> {
  data: JobData[Name]
  /** The project whose share of a worker it counts against. */
  projectId?: string
}

/** The one job that works off a project's row. */
export const jobOfRow = ({ id, projectId }: { id: number; projectId: string }) => ({
  data: { id },
  singletonKey: String(id),
  projectId,
})

/** Has pg-boss run a statement through `query`, which keeps it prepared. */
export const through = (query: Query) => ({
  db: { executeSql: async (text: string, values: unknown[] = []) => ({ rows: await query<object>({ text, values }) }) },
})

/** All work that processes share goes through pg-boss, on either database. */
export class Jobs {
  private readonly wakes = new EventEmitter()
  private readonly stopPolling: () => Promise<void>

  private constructor(
    readonly boss: PgBoss,
    readonly database: Database,
    readonly log: Logger,
  ) {
    database.peers?.listen(({ kind }) => this.wakes.emit(kind))
    this.stopPolling = repeat({ name: 'Looking for jobs', intervalMs: POLL_MS, log }, async () => {
      const due = await database.query<{ queue: QueueName }>({ text: DUE_QUEUES, values: [Object.keys(QUEUES)] })
      for (const { queue } of due) this.wakes.emit(`jobs:${queue}`)
    })
  }

  static async open(database: Database, log: Logger): Promise<Jobs> {
    const [schema] = await database.query(sql`SELECT FROM pg_namespace WHERE nspname = ${SCHEMA}`)
    const boss = new PgBoss({
      db: { executeSql: database.script },
      backend: database.peers ? 'postgres' : 'pglite',
      schema: SCHEMA,
      // Even IF NOT EXISTS takes the right to create one.
      createSchema: !schema,
      supervise: false,
      monitorIntervalSeconds: 1,
      cronMonitorIntervalSeconds: 2,
      flowIntervalSeconds: 3_600,
      registerInstance: false,
      openTelemetry: { enabled: false },
    })
    // Its own timers fail while the database is away, of which the workers' loops tell.
    boss.on('error', (error) => log.info(`pg-boss: ${error.message}`))
    await boss.start().catch((error) => {
      if (!/permission denied/.test(error.message)) throw error
      const message = `Baton's database user may not create the schema ${SCHEMA}. As the database's owner, run: CREATE SCHEMA ${SCHEMA} AUTHORIZATION <that user>.`
      throw new BatonError('database-rights', message)
    })
    // Also those that exist: a queue that pg-boss has not cached would be looked up in the middle of a transaction.
    for (const [name, { policy }] of Object.entries(QUEUES)) await boss.createQueue(name, { policy })
    // With the embedded database, whoever holds a job was the previous process.
    for (const name of database.peers ? [] : Object.keys(QUEUES)) {
      const held = (await boss.findJobs(name)).filter(({ state }) => state === 'active')
      if (held.length > 0) await boss.fail(name, held)
    }
    return new Jobs(boss, database, log)
  }

  /** Adds jobs, with what else `tx` writes or not at all. */
  async send<Name extends QueueName>(name: Name, jobs: NewJob<Name>[], tx: Writer = this.database): Promise<void> {
    if ((await this.insert(name, jobs, tx)) && jobs.some(({ startAfter }) => !startAfter)) {
      tx.onEnd((isCommitted) => isCommitted && this.wake(name))
    }
  }

  /** Like `send`, but wakes no worker. Returns whether any was added: its id or its key may have been taken. */
  async insert<Name extends QueueName>(name: Name, jobs: NewJob<Name>[], tx: Writer): Promise<boolean> {
    if (jobs.length === 0) return false
    const settings = settingsOf(name)
    const rows = jobs.map(({ projectId, ...job }) => ({
      ...settings,
      ...job,
      ...(projectId && { group: { id: projectId } }),
    }))
    return (await this.boss.insert(name, rows, { ...through(tx.query), returnId: true })) !== null
  }

  /** Sends those whose key has no job yet. A second would undo the first's pauses and its count of tries. */
  async sendMissing<Name extends QueueName>(name: Name, jobs: NewJob<Name>[]): Promise<void> {
    const known = jobs.length > 0 ? await this.boss.findJobs(name) : []
    const keys = new Set(known.flatMap(({ state, singletonKey }) => (state === 'failed' ? [] : singletonKey)))
    await this.send(
      name,
      jobs.filter(({ singletonKey = null }) => !keys.has(singletonKey)),
    )
  }

  async isQueued(name: QueueName, key: string): Promise<boolean> {
    return (await this.boss.findJobs(name, { key, queued: true })).length > 0
  }

  /** Spares the queue's workers, in every process, the wait for the next poll. */
  wake(name: QueueName): void {
    this.wakes.emit(`jobs:${name}`)
    this.database.peers?.send({ kind: `jobs:${name}` })
  }

  /** Calls back on `wake`, and at each poll that finds a job due. */
  onWake(name: QueueName, listener: () => void): void {
    this.wakes.on(`jobs:${name}`, listener)
  }

  /**
   * Has pg-boss hand on the jobs of silent workers. After an outage or a laptop's sleep every worker looks silent, so
   * this waits until the database has been answering for as long as they need to show otherwise.
   */
  supervise(): () => Promise<void> {
    const intervalMs = this.database.peers ? 2_000 : 30_000
    let [answeredAt, steadySince] = [0, 0]
    return repeat({ name: 'Looking for silent workers', intervalMs, log: this.log }, async () => {
      await this.database.urgentQuery(sql`SELECT 1`)
      if (Date.now() - answeredAt > intervalMs + 3_000) steadySince = Date.now()
      if (Date.now() - steadySince > HEARTBEAT_SECONDS * 500) await this.boss.supervise()
      answeredAt = Date.now()
    })
  }

  async close(): Promise<void> {
    await Promise.all([this.stopPolling(), this.boss.stop({ graceful: false })])
  }
}

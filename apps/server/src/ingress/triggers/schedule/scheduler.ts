import { BatonError, nextTimes, type ScheduleTrigger, scheduleEvent, taskFor } from '@baton/spec'
import type { Logger } from 'pino'
import { breathe } from '../../../platform/database/database.ts'
import type { Runtime } from '../../../runtime/create-runtime.ts'
import type { Settings } from '../../../workspace/settings/setting-store.ts'
import { type LiveTrigger, LiveTriggers } from '../live-triggers.ts'

const MINUTE_MS = 60_000
/** How late a run may start: enough to outlast a restart or a full queue, and too little for a backlog. */
const GRACE_MINUTES = 5

function latestDue(trigger: ScheduleTrigger, since: number, now: Date): Date | undefined {
  const after = new Date(Math.max(since, now.getTime() - GRACE_MINUTES * MINUTE_MS))
  return nextTimes(trigger, after, GRACE_MINUTES).findLast((time) => time <= now)
}

/** Starts the runs of live schedules. A run's idempotency key is its trigger and its due time, so none starts twice. */
export class Scheduler {
  private readonly schedules: LiveTriggers<ScheduleTrigger>

  constructor(private readonly parts: Pick<Runtime, 'db' | 'settings' | 'snapshots' | 'starter'>) {
    this.schedules = new LiveTriggers(parts.db, parts.snapshots, ['schedule'])
  }

  /** Starts what has come due since the last call, in any process. */
  async tick(now: Date, log: Pick<Logger, 'warn'>): Promise<void> {
    const { db, settings } = this.parts
    const last = await settings.get('schedules')
    const owed: Settings['schedules']['owed'] = {}
    for (const schedule of await this.schedules.list()) {
      const { live, name, trigger, publishedAt } = schedule
      const key = `${live.projectId} ${name}`
      const since = last?.owed[key]?.since ?? last?.lookedAt ?? publishedAt.getTime()
      try {
        const due = latestDue(trigger, since, now)
        if (due) await this.start(schedule, due)
      } catch (error) {
        const reason = (error as Error).message
        owed[key] = { since, reason }
        log.warn(`The schedule "${name}" of "${live.document.name}" could not start its run: ${reason}`)
      }
      await breathe()
    }
    // A database with no project stays empty, so that a backup can be restored into it.
    await settings.set('schedules', (await db.project.count()) > 0 ? { lookedAt: now.getTime(), owed } : undefined)
  }

  async faultOf(projectId: string, name: string): Promise<string | undefined> {
    return (await this.parts.settings.get('schedules'))?.owed[`${projectId} ${name}`]?.reason
  }

  private async start({ live, name, trigger }: LiveTrigger<ScheduleTrigger>, due: Date): Promise<void> {
    const channel = `schedule:${name}`
    const message = taskFor(live.document, trigger, scheduleEvent(trigger, due))
    await this.parts.starter
      .start(live, { agent: trigger.agent, message, channel, caller: channel, idempotencyKey: due.toISOString() })
      .catch((error) => {
        // The run has been started already, from the version that was live a moment ago.
        if (!(error instanceof BatonError && error.code === 'idempotency-mismatch')) throw error
      })
  }
}

import { BatonError, nextTimes, type ScheduleTrigger, scheduleEvent, taskFor } from '@baton/spec'
import type { Logger } from 'pino'
import { breathe } from '../../../platform/database/breathe.ts'
import type { Db } from '../../../platform/database/database.ts'
import type { RunStarter } from '../../../runtime/runs/run-starter.ts'
import type { SnapshotStore } from '../../../workspace/projects/snapshot-store.ts'
import { type LiveTrigger, LiveTriggers } from '../live-triggers.ts'

const MINUTE_MS = 60_000
/** How late a run may start: enough to outlast a restart or a full queue, and too little for a backlog. */
const GRACE_MINUTES = 5

const minuteOf = (ms: number) => Math.floor(ms / MINUTE_MS)

function latestDue(trigger: ScheduleTrigger, since: number, now: Date): Date | undefined {
  const after = new Date(Math.max(since, now.getTime() - GRACE_MINUTES * MINUTE_MS))
  return nextTimes(trigger, after, GRACE_MINUTES).findLast((time) => time <= now)
}

/**
 * Starts the runs of live schedules. It stores nothing: every process reads what is live as each minute begins, and a
 * run's idempotency key, which is its trigger and its due time, lets only one of them start it.
 */
export class Scheduler {
  private readonly schedules: LiveTriggers<ScheduleTrigger>
  private readonly starter: RunStarter
  private lookedAt: number | undefined
  /** For each schedule whose run could not be started, why not, and the time after which it is still owed one. */
  private owed = new Map<string, { since: number; reason: string }>()

  constructor({ db, snapshots, starter }: { db: Db; snapshots: SnapshotStore; starter: RunStarter }) {
    this.schedules = new LiveTriggers(db, snapshots, ['schedule'])
    this.starter = starter
  }

  /** Starts what has come due since the last call. Does nothing within the same minute. */
  async tick(now: Date, log: Pick<Logger, 'warn'>): Promise<void> {
    if (this.lookedAt !== undefined && minuteOf(now.getTime()) === minuteOf(this.lookedAt)) return
    const owed: typeof this.owed = new Map()
    for (const schedule of await this.schedules.list()) {
      const { live, name, trigger, publishedAt } = schedule
      const key = `${live.projectId} ${name}`
      const since = this.owed.get(key)?.since ?? this.lookedAt ?? publishedAt.getTime()
      try {
        const due = latestDue(trigger, since, now)
        if (due) await this.start(schedule, due)
      } catch (error) {
        const reason = (error as Error).message
        owed.set(key, { since, reason })
        log.warn(`The schedule "${name}" of "${live.document.name}" could not start its run: ${reason}`)
      }
      await breathe()
    }
    this.owed = owed
    this.lookedAt = now.getTime()
  }

  faultOf(projectId: string, name: string): string | undefined {
    return this.owed.get(`${projectId} ${name}`)?.reason
  }

  private async start({ live, name, trigger }: LiveTrigger<ScheduleTrigger>, due: Date): Promise<void> {
    const channel = `schedule:${name}`
    const message = taskFor(live.document, trigger, scheduleEvent(trigger, due))
    await this.starter
      .start(live, { agent: trigger.agent, message, channel, caller: channel, idempotencyKey: due.toISOString() })
      .catch((error) => {
        // The run has been started already, from the version that was live a moment ago.
        if (!(error instanceof BatonError && error.code === 'idempotency-mismatch')) throw error
      })
  }
}

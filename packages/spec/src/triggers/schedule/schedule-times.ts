import { Cron } from 'croner'

import { type Schedule, timeZoneOf } from './schedule.ts'

/**
 * Throws if it is malformed. With `no-wildcard`, every time of day that is named comes once on the days when the clocks
 * change, also one in a list.
 */
function cronOf(schedule: Schedule): Cron {
  // Croner would read such a text as one date.
  if (schedule.cron.includes(':')) throw new TypeError('A cron expression has no colon.')
  return new Cron(schedule.cron, { timezone: timeZoneOf(schedule), mode: '5-part', fixedTimeRule: 'no-wildcard' })
}

/** The first times after `after`, which is itself left out. Throws if the schedule is malformed. */
export const nextTimes = (schedule: Schedule, after: Date, count: number): Date[] =>
  cronOf(schedule).nextRuns(count, after)

/** Throws if it is malformed. */
export const describeCron = (cron: string): string => cronOf({ cron }).describe()?.replace(/\.$/, '') ?? cron

import { checkTimeZone } from '../../checks/check-time-zone.ts'
import { own } from '../../own.ts'
import { errorAt, type Path, type Problem } from '../../problem.ts'
import { type Schedule, timeZoneOf } from './schedule.ts'
import { nextTimes } from './schedule-times.ts'

/** By Croner's names for them. */
const FIELD_RULES = {
  minute: 'the minute. Use 0 to 59',
  hour: 'the hour. Use 0 to 23',
  day: 'the day of the month. Use 1 to 31, or L for the last',
  month: 'the month. Use 1 to 12, or JAN to DEC',
  dayOfWeek: 'the weekday. Use 0 to 7, or SUN to SAT',
}

function cronFault(cron: string): string | undefined {
  try {
    return nextTimes({ cron }, new Date(), 1).length > 0 ? undefined : 'This day never comes. Check the day and month.'
  } catch (error) {
    const { field = '', value } = error as { field?: string; value?: string }
    const rule = own(FIELD_RULES, field)
    return rule
      ? `"${value}" cannot be ${rule}, or a list (1,3), a range (1-5) or a step (*/2).`
      : 'A cron expression has five fields: minute, hour, day of the month, month and weekday, as in 30 9 * * 1-5.'
  }
}

export function* checkSchedule(schedule: Schedule, at: Path): Generator<Problem> {
  const fault = cronFault(schedule.cron)
  if (fault) yield errorAt([...at, 'cron'], 'invalid-cron', fault)
  yield* checkTimeZone(timeZoneOf(schedule), at)
}

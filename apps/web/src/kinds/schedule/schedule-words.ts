import { checkSchedule, describeCron, nextTimes, type Schedule, timeZoneOf } from '@baton/spec'
import { type CronFields, fieldsOf, minuteStep, type Repeat, repeatOf, timeOfDay, WEEKDAYS } from './recurrence.ts'

const dayNames = ({ weekday }: CronFields) =>
  new Intl.ListFormat('en').format(weekday.split(',').flatMap((day) => WEEKDAYS[Number(day)] ?? []))

const WORDS: Record<Repeat, (fields: CronFields) => string> = {
  minutes: (fields) => (minuteStep(fields) === 1 ? 'Every minute' : `Every ${minuteStep(fields)} minutes`),
  hourly: ({ minute }) => `Every hour at :${minute.padStart(2, '0')}`,
  daily: (fields) => `Every day at ${timeOfDay(fields)}`,
  weekdays: (fields) => `Weekdays at ${timeOfDay(fields)}`,
  weekly: (fields) => `Every ${dayNames(fields)} at ${timeOfDay(fields)}`,
  monthly: (fields) =>
    `${fields.day === 'L' ? 'The last day' : `Day ${fields.day}`} of each month at ${timeOfDay(fields)}`,
}

export const isSound = (schedule: Schedule): boolean => [...checkSchedule(schedule, [])].length === 0

/** A malformed expression is given as it is. */
export function cronInWords(cron: string): string {
  const repeat = repeatOf(cron)
  if (repeat) return WORDS[repeat](fieldsOf(cron))
  return isSound({ cron }) ? describeCron(cron) : cron
}

export const scheduleInWords = (schedule: Schedule): string => `${cronInWords(schedule.cron)} (${timeZoneOf(schedule)})`

/** By the clock of the schedule's time zone. The schedule must be sound. */
export function nextTimesInWords(schedule: Schedule, now: Date): string[] {
  const format = new Intl.DateTimeFormat('en-GB', {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone: timeZoneOf(schedule),
  })
  return nextTimes(schedule, now, 3).map((time) => format.format(time))
}

import { checkSchedule, describeCron, nextTimes, type Schedule, timeZoneOf } from '@baton/spec'
import { repeatInWords } from './repeat-in-words.ts'

export const isSound = (schedule: Schedule): boolean => [...checkSchedule(schedule, [])].length === 0

/** A malformed expression is given as it is. */
export function cronInWords(cron: string): string {
  return repeatInWords(cron) ?? (isSound({ cron }) ? describeCron(cron) : cron)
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

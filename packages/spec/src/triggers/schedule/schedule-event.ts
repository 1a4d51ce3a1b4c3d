import { clockParts } from '../../clock-parts.ts'
import { type Schedule, timeZoneOf } from './schedule.ts'

export const SCHEDULE_EVENT_FIELDS = ['date', 'time', 'weekday', 'timeZone', 'timestamp'] as const

export type ScheduleEvent = Record<(typeof SCHEDULE_EVENT_FIELDS)[number], string>

/** A due time as the clock and the calendar of the schedule's time zone show it. */
export function scheduleEvent(schedule: Schedule, due: Date): ScheduleEvent {
  const { date, time, weekday, timeZone } = clockParts(due, timeZoneOf(schedule))
  return { date, time: time.slice(0, 'hh:mm'.length), weekday, timeZone, timestamp: due.toISOString() }
}

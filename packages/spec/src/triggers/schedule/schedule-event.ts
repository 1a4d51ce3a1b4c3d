import { type Schedule, timeZoneOf } from './schedule.ts'

export const SCHEDULE_EVENT_FIELDS = ['date', 'time', 'weekday', 'timeZone', 'timestamp'] as const

export type ScheduleEvent = Record<(typeof SCHEDULE_EVENT_FIELDS)[number], string>

/** A due time as the clock and the calendar of the schedule's time zone show it. */
export function scheduleEvent(schedule: Schedule, due: Date): ScheduleEvent {
  const timeZone = timeZoneOf(schedule)
  const parts = new Intl.DateTimeFormat('en', {
    timeZone,
    weekday: 'long',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).formatToParts(due)
  const { weekday = '', year, month, day, hour, minute } = Object.fromEntries(parts.map((p) => [p.type, p.value]))
  return { date: `${year}-${month}-${day}`, time: `${hour}:${minute}`, weekday, timeZone, timestamp: due.toISOString() }
}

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

/** Undefined for an expression that the form's choices cannot make. */
export function repeatInWords(cron: string): string | undefined {
  const repeat = repeatOf(cron)
  return repeat ? WORDS[repeat](fieldsOf(cron)) : undefined
}

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

/** Those that divide an hour, so that the gap is always the same. */
export const MINUTE_STEPS = [1, 2, 5, 10, 15, 20, 30]

const TIME = String.raw`[0-5]?\d ([01]?\d|2[0-3])`

/** The cron expressions that the form can show as controls. `sample` is what choosing one starts from. */
export const REPEATS = {
  minutes: {
    label: 'Every few minutes',
    shape: String.raw`\*(/(${MINUTE_STEPS.join('|')}))? \* \* \* \*`,
    sample: '*/15 * * * *',
  },
  hourly: { label: 'Every hour', shape: String.raw`[0-5]?\d \* \* \* \*`, sample: '0 * * * *' },
  daily: { label: 'Every day', shape: String.raw`${TIME} \* \* \*`, sample: '0 9 * * *' },
  weekdays: { label: 'Every weekday', shape: String.raw`${TIME} \* \* 1-5`, sample: '0 9 * * 1-5' },
  weekly: { label: 'Every week', shape: String.raw`${TIME} \* \* [0-6](,[0-6])*`, sample: '0 9 * * 1' },
  monthly: { label: 'Every month', shape: String.raw`${TIME} (1?[1-9]|10|2[0-8]|L) \* \*`, sample: '0 9 1 * *' },
}

export type Repeat = keyof typeof REPEATS

export type CronFields = Record<'minute' | 'hour' | 'day' | 'month' | 'weekday', string>

export function fieldsOf(cron: string): CronFields {
  const [minute = '', hour = '', day = '', month = '', weekday = ''] = cron.split(' ')
  return { minute, hour, day, month, weekday }
}

export const withFields = (cron: string, changes: Partial<CronFields>): string =>
  Object.values({ ...fieldsOf(cron), ...changes }).join(' ')

export const repeatOf = (cron: string): Repeat | undefined =>
  (Object.keys(REPEATS) as Repeat[]).find((repeat) => new RegExp(`^${REPEATS[repeat].shape}$`).test(cron))

export const hasTimeOfDay = (cron: string): boolean => new RegExp(`^${TIME} `).test(cron)

/** Keeps the time of day, where both have one. */
export function withRepeat(cron: string, repeat: Repeat): string {
  const { sample } = REPEATS[repeat]
  const { minute, hour } = fieldsOf(cron)
  return hasTimeOfDay(cron) && hasTimeOfDay(sample) ? withFields(sample, { minute, hour }) : sample
}

export const timeOfDay = ({ hour, minute }: CronFields): string => `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`

export const minuteStep = ({ minute }: CronFields): number => Number(minute.split('/')[1] ?? 1)

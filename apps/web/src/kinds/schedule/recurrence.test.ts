import { expect, it } from 'vitest'
import { repeatOf, withRepeat } from './recurrence.ts'
import { cronInWords, nextTimesInWords } from './schedule-words.ts'

it.each([
  ['* * * * *', 'minutes', 'Every minute'],
  ['*/15 * * * *', 'minutes', 'Every 15 minutes'],
  ['5 * * * *', 'hourly', 'Every hour at :05'],
  ['0 0 * * *', 'daily', 'Every day at 00:00'],
  ['30 8 * * 1-5', 'weekdays', 'Weekdays at 08:30'],
  ['0 17 * * 1,4', 'weekly', 'Every Monday and Thursday at 17:00'],
  ['0 9 20 * *', 'monthly', 'Day 20 of each month at 09:00'],
  ['0 9 L * *', 'monthly', 'The last day of each month at 09:00'],
  ['0 9 1 * 1', undefined, 'At 09:00, on day 1 or Monday'],
  ['0 24 * * *', undefined, '0 24 * * *'],
])('%s repeats %s: %s', (cron, repeat, words) => {
  expect([repeatOf(cron), cronInWords(cron)]).toEqual([repeat, words])
})

it('keeps the time of day when the repeat changes', () => {
  expect(withRepeat('30 8 * * 1-5', 'monthly')).toBe('30 8 1 * *')
  expect(withRepeat('30 8 * * 1-5', 'hourly')).toBe('0 * * * *')
  expect(withRepeat('*/5 * * * *', 'daily')).toBe('0 9 * * *')
})

it("gives the next times by the schedule's own clock", () => {
  const [next] = nextTimesInWords({ cron: '0 7 * * *', timeZone: 'Asia/Tokyo' }, new Date('2027-01-01T12:00Z'))
  expect(next).toMatch(/Saturday,? 2 January 2027 at 07:00/)
})

import { BatonError } from '@baton/spec'

const DIGITS = '2-digit'

export function dateTime(now: Date, timeZone: string) {
  let format: Intl.DateTimeFormat
  try {
    format = new Intl.DateTimeFormat('en', {
      ...{ timeZone, timeZoneName: 'longOffset', weekday: 'long', hourCycle: 'h23' },
      ...{ year: 'numeric', month: DIGITS, day: DIGITS, hour: DIGITS, minute: DIGITS, second: DIGITS },
    })
  } catch {
    throw new BatonError(
      'invalid-arguments',
      `"${timeZone}" is not a time zone. Use an IANA name, such as Europe/Berlin.`,
    )
  }
  const parts = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]))
  return {
    date: `${parts.year}-${parts.month}-${parts.day}`,
    time: `${parts.hour}:${parts.minute}:${parts.second}`,
    weekday: parts.weekday,
    timeZone,
    utcOffset: parts.timeZoneName?.slice('GMT'.length) || '+00:00',
  }
}

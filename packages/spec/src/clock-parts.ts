const DIGITS = '2-digit'

/** Making one takes far longer than using it. */
let latest: { timeZone: string; format: Intl.DateTimeFormat } | undefined

/** A moment as the clock and the calendar of a time zone show it. Throws for an unknown zone. */
export function clockParts(moment: Date, timeZone: string) {
  if (latest?.timeZone !== timeZone) {
    const format = new Intl.DateTimeFormat('en', {
      ...{ timeZone, timeZoneName: 'longOffset', weekday: 'long', hourCycle: 'h23' },
      ...{ year: 'numeric', month: DIGITS, day: DIGITS, hour: DIGITS, minute: DIGITS, second: DIGITS },
    })
    latest = { timeZone, format }
  }
  const parts = latest.format.formatToParts(moment)
  const part = Object.fromEntries(parts.map(({ type, value }) => [type, value]))
  return {
    date: `${part.year}-${part.month}-${part.day}`,
    time: `${part.hour}:${part.minute}:${part.second}`,
    weekday: part.weekday ?? '',
    timeZone,
    utcOffset: part.timeZoneName?.slice('GMT'.length) || '+00:00',
  }
}

const DIGITS = '2-digit'

/** A moment as the clock and the calendar of a time zone show it. Throws for an unknown zone. */
export function clockParts(moment: Date, timeZone: string) {
  const parts = new Intl.DateTimeFormat('en', {
    ...{ timeZone, timeZoneName: 'longOffset', weekday: 'long', hourCycle: 'h23' },
    ...{ year: 'numeric', month: DIGITS, day: DIGITS, hour: DIGITS, minute: DIGITS, second: DIGITS },
  }).formatToParts(moment)
  const part = Object.fromEntries(parts.map(({ type, value }) => [type, value]))
  return {
    date: `${part.year}-${part.month}-${part.day}`,
    time: `${part.hour}:${part.minute}:${part.second}`,
    weekday: part.weekday ?? '',
    timeZone,
    utcOffset: part.timeZoneName?.slice('GMT'.length) || '+00:00',
  }
}

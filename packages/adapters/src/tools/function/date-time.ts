import { BatonError, clockParts } from '@baton/spec'

export function dateTime(now: Date, timeZone: string) {
  try {
    return clockParts(now, timeZone)
  } catch {
    throw new BatonError(
      'invalid-arguments',
      `"${timeZone}" is not a time zone. Use an IANA name, such as Europe/Berlin.`,
    )
  }
}

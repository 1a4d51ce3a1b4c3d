import { errorAt, type Path, type Problem } from '../problem.ts'

export function* checkTimeZone(timeZone: string | undefined, at: Path): Generator<Problem> {
  if (timeZone === undefined) return
  try {
    new Intl.DateTimeFormat('en', { timeZone })
  } catch {
    const message = `"${timeZone}" is not a time zone. Use a name such as Europe/Berlin or America/New_York.`
    yield errorAt([...at, 'timeZone'], 'invalid-time-zone', message)
  }
}

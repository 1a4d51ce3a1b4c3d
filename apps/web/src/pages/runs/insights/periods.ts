const MAX_PERIODS = 100
const DAY_MS = 86_400_000

interface Unit {
  name: string
  /** About how long it is. */
  ms: number
  /** The start of the period that lies `index` after the one that holds `at`, by the local calendar. */
  start(at: Date, index: number): Date
  tick: Intl.DateTimeFormatOptions
  label: Intl.DateTimeFormatOptions
}

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const
const DAY = { month: 'short', day: 'numeric' } as const
const MONTH = { month: 'short', year: 'numeric' } as const

const minutes = (name: string, count: number): Unit => ({
  name,
  ms: count * 60_000,
  // Added as elapsed time, so that the hour which a change of the clocks repeats is there twice.
  start: (at, index) => new Date(+at - (at.getMinutes() % count) * 60_000 - (+at % 60_000) + index * count * 60_000),
  tick: CLOCK,
  label: { ...DAY, ...CLOCK },
})

const days = (name: string, count: number): Unit => ({
  name,
  ms: count * DAY_MS,
  start: (at, index) => new Date(at.getFullYear(), at.getMonth(), at.getDate() + index * count),
  tick: DAY,
  label: { ...DAY, year: 'numeric' },
})

const months = (name: string, count: number): Unit => ({
  name,
  ms: count * 30 * DAY_MS,
  start: (at, index) => new Date(at.getFullYear(), at.getMonth() + index * count),
  tick: MONTH,
  label: MONTH,
})

const YEARS = months('year', 12)
const UNITS = [minutes('5 minutes', 5), minutes('hour', 60), days('day', 1), days('week', 7), months('month', 1)]

export interface Periods {
  unit: Pick<Unit, 'name' | 'label'>
  tick: Intl.DateTimeFormatOptions
  starts: number[]
}

/** Cuts a stretch of time into the periods that a chart's bars stand for. */
export function periodsOf(from: number, to: number): Periods {
  const unit = UNITS.find(({ ms }) => (to - from) / ms < MAX_PERIODS) ?? YEARS
  const starts = Array.from({ length: MAX_PERIODS + 2 }, (_, index) => +unit.start(new Date(from), index))
  // The time of day alone does not tell one day from the next.
  const tick = unit.ms < DAY_MS && to - from > DAY_MS ? { ...unit.tick, weekday: 'short' as const } : unit.tick
  return { unit, tick, starts: starts.filter((start, index) => index === 0 || start <= to) }
}

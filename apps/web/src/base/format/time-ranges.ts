const HOUR_MS = 3_600_000

/** By what the URL calls them. */
export const TIME_RANGES = new Map([
  ['1h', { label: 'Last hour', withinMs: HOUR_MS }],
  ['24h', { label: 'Last 24 hours', withinMs: 24 * HOUR_MS }],
  ['7d', { label: 'Last 7 days', withinMs: 7 * 24 * HOUR_MS }],
  ['30d', { label: 'Last 30 days', withinMs: 30 * 24 * HOUR_MS }],
])

function momentOf(text = ''): number | undefined {
  const moment = Date.parse(text)
  return moment >= 0 && moment <= Date.UTC(9999, 0) ? moment : undefined
}

/** The period that a URL names: the last so many milliseconds, or one between two moments. */
export const periodOf = ({ time = '', from, to }: { time?: string; from?: string; to?: string }) => ({
  withinMs: TIME_RANGES.get(time)?.withinMs,
  from: momentOf(from),
  to: momentOf(to),
})

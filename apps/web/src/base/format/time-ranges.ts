const HOUR_MS = 3_600_000

/** By what the URL calls them. */
export const TIME_RANGES = new Map([
  ['1h', { label: 'Last hour', withinMs: HOUR_MS }],
  ['24h', { label: 'Last 24 hours', withinMs: 24 * HOUR_MS }],
  ['7d', { label: 'Last 7 days', withinMs: 7 * 24 * HOUR_MS }],
  ['30d', { label: 'Last 30 days', withinMs: 30 * 24 * HOUR_MS }],
])

import type { Span } from '@baton/spec'
import type { Pause } from '../feed/run-log.ts'

export interface SpanTime {
  workMs: number
  pausedMs: number
}

/** How long a span has taken, with the pauses in it told apart. One that has not ended is measured up to `nowMs`. */
export function spanTime(span: Pick<Span, 'startedAt' | 'endedAt'>, pauses: readonly Pause[], nowMs: number): SpanTime {
  const from = Date.parse(span.startedAt)
  const to = Math.max(from, span.endedAt ? Date.parse(span.endedAt) : nowMs)
  let pausedMs = 0
  for (const { fromMs, toMs } of pauses) pausedMs += Math.max(0, Math.min(to, toMs) - Math.max(from, fromMs))
  return { workMs: to - from - pausedMs, pausedMs }
}

/** The one figure that stands beside a span: an approval's whole wait, and the work of any other. */
export function spanDurationMs(span: Span, pauses: readonly Pause[], nowMs: number): number {
  const { workMs, pausedMs } = spanTime(span, pauses, nowMs)
  return span.kind === 'approval' ? workMs + pausedMs : workMs
}

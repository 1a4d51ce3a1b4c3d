import { ROOT_SPAN_ID } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { formatDuration, formatTokens, joinFigures } from '../../base/format/run-figures.ts'
import type { RunLog } from '../feed/run-log.ts'
import { useRunClock } from '../feed/use-run-clock.ts'
import { spanTime } from '../spans/span-time.ts'
import { StatusBadge } from '../spans/status-badge.tsx'

export function TraceSummary({ log: { state, pauses } }: { log: RunLog }) {
  const nowMs = useRunClock(state)
  const root = state.spans.get(ROOT_SPAN_ID)
  const time = root && spanTime(root, pauses, nowMs)
  const reused = state.forkOf
    ? [...state.spans.values()].filter((span) => span.kind === 'model' && span.reused).length
    : 0
  return (
    <>
      {state.status !== 'completed' && <StatusBadge status={state.status} />}
      <p className="truncate text-muted text-sm tabular-nums">
        {joinFigures(
          time && formatDuration(time.workMs),
          countOf(state.modelCalls - reused, 'model call'),
          reused > 0 && `${reused} reused`,
          formatTokens(state.usage),
          time && time.pausedMs > 0 && `waited ${formatDuration(time.pausedMs)}`,
        )}
      </p>
    </>
  )
}

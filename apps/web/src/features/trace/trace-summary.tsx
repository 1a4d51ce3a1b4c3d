import { ROOT_SPAN_ID } from '@baton/spec'
import { countOf } from '../../ui/count-of.ts'
import { formatDuration, formatTokens, joinFigures } from '../runs/run-figures.ts'
import type { RunLog } from '../runs/run-log.ts'
import { spanTime } from '../runs/span-time.ts'
import { StatusBadge } from '../runs/status-badge.tsx'
import { useRunClock } from '../runs/use-run-clock.ts'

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

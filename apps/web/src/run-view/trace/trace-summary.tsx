import { COMPARE_CHANNEL, ROOT_SPAN_ID, TRIAL_CHANNEL } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { formatDuration, formatTokens, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import type { RunLog } from '../feed/run-log.ts'
import { useRunClock } from '../feed/use-run-clock.ts'
import { spanTime } from '../spans/span-time.ts'
import { StatusBadge } from '../spans/status-badge.tsx'

export function TraceSummary({ log: { state, pauses, channel, isOfTeam } }: { log: RunLog }) {
  const nowMs = useRunClock(state)
  const root = state.spans.get(ROOT_SPAN_ID)
  const time = root && spanTime(root, pauses, nowMs)
  const reused =
    state.forkOf || channel === COMPARE_CHANNEL
      ? [...state.spans.values()].filter((span) => span.kind === 'model' && span.reused).length
      : 0
  return (
    <>
      {!isOfTeam && <Badge>Copilot</Badge>}
      {channel === TRIAL_CHANNEL && (
        <Badge
          tone="warning"
          title="The copilot or a coding agent tried its work here. No tool that changes something was run."
        >
          Trial run
        </Badge>
      )}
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

import { titleOf } from '@baton/spec'
import { useMemo, useState } from 'react'
import { formatDuration, formatTokens, joinFigures } from '../../../base/format/run-figures.ts'
import { Button } from '../../../base/ui/button.tsx'
import type { RunLog } from '../../feed/run-log.ts'
import { useRunClock } from '../../feed/use-run-clock.ts'
import { type CallGroup, groupDurationMs, progressOf, troubleIn } from '../../spans/call-groups.ts'
import { GroupSetbacks } from '../../spans/group-setbacks.tsx'
import { outcomeOf } from '../../spans/outcome-of.ts'
import { previewsIn } from '../../spans/preview-of.ts'
import { SpanStatusIcon } from '../../spans/span-status-icon.tsx'
import { spanDurationMs } from '../../spans/span-time.ts'
import { spanIdentity } from '../../spans/span-title.ts'

const PAGE_CALLS = 100

interface GroupDetailsProps {
  log: RunLog
  /** A new object whenever the log changes. */
  group: CallGroup
  onSelect: (spanId: string) => void
}

/** Repeated calls at a glance, with those that went wrong first. */
export function GroupDetails({ log: { state, pauses }, group, onSelect }: GroupDetailsProps) {
  const nowMs = useRunClock(state)
  const [shown, setShown] = useState(PAGE_CALLS)
  const { previewOf, calls, progress, setbacks } = useMemo(() => {
    const trouble = troubleIn(state)
    const calls = group.calls.toSorted((a, b) => Number(trouble.failed.has(b)) - Number(trouble.failed.has(a)))
    return { previewOf: previewsIn(state), calls, ...progressOf(state, group, trouble) }
  }, [state, group])
  const [first] = group.calls
  return (
    <section aria-label="Span details" className="relative flex h-full flex-col gap-2 overflow-y-auto px-3.5 py-2.5">
      <h3 className="wrap-anywhere">
        <bdi className="font-semibold">{titleOf(first)}</bdi> × {calls.length}{' '}
        <span className="block text-muted text-sm">{spanIdentity(first)}</span>
      </h3>
      <p className="flex flex-wrap gap-x-2 text-muted text-sm tabular-nums">
        {joinFigures(progress, formatDuration(groupDurationMs(group, pauses, nowMs)))}{' '}
        <GroupSetbacks setbacks={setbacks} />
      </p>
      <ul aria-label="Calls" className="-mx-1.5 text-sm">
        {calls.slice(0, shown).map((call) => (
          <li key={call.id}>
            <button
              type="button"
              className="grid w-full grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1.5 rounded-md px-1.5 py-1 text-start hover:bg-hover"
              onClick={() => onSelect(call.id)}
            >
              <SpanStatusIcon outcome={outcomeOf(state, call)} />
              <span dir="auto" className="max-w-full justify-self-start truncate">
                {previewOf(call) || titleOf(call)}
              </span>{' '}
              <span className="text-muted tabular-nums">
                {joinFigures(formatTokens(call.usage), formatDuration(spanDurationMs(call, pauses, nowMs)))}
              </span>{' '}
              {outcomeOf(state, call) === 'failed' && (
                <span className="wrap-anywhere col-span-2 col-start-2 line-clamp-2 text-danger">
                  {call.error?.message}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {calls.length > shown && (
        <Button size="sm" className="self-start" onClick={() => setShown(shown + PAGE_CALLS)}>
          Show more
        </Button>
      )}
    </section>
  )
}

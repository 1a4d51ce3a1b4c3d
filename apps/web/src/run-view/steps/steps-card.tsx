import { ROOT_SPAN_ID } from '@baton/spec'
import { ChevronRight } from 'lucide-react'
import { memo, useMemo, useState } from 'react'
import { formatDuration, formatTokens, joinFigures } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import { useRunClock } from '../feed/use-run-clock.ts'
import { spanDurationMs } from '../spans/span-time.ts'
import { executionSteps } from './execution-steps.ts'
import { GroupStepRow, GuardrailStepRow, ListStepRow, SkippedStepRow, SpanStepRow } from './step-row.tsx'

/** A longer run shows its latest steps. */
const SHOWN_STEPS = 60
/** What opened groups may add to those. */
const OPENED_STEPS = 400

interface StepsCardProps {
  log: RunLog
  seq: number
  onOpenTrace: (spanId?: string) => void
}

export const StepsCard = memo(function StepsCard({ log, seq, onOpenTrace }: StepsCardProps) {
  const [open, setOpen] = useState(true)
  const [openGroups, setOpenGroups] = useState<ReadonlySet<string>>(new Set())
  const nowMs = useRunClock(log.state)
  // The log changes in place, and `seq` says when.
  const { steps, hasEarlier, next } = useMemo(() => {
    const folded = executionSteps(log.state)
    const all = openGroups.size > 0 ? executionSteps(log.state, openGroups) : folded
    // Counted while folded, so that opening a group does not push it off the list.
    const firstKey = folded.at(-SHOWN_STEPS)?.key
    const from = Math.max(
      0,
      all.findIndex(({ key }) => key === firstKey),
    )
    const to = from + SHOWN_STEPS + OPENED_STEPS
    return { steps: all.slice(from, to), hasEarlier: from > 0, next: all[to] }
  }, [log, seq, openGroups])
  const root = log.state.spans.get(ROOT_SPAN_ID)
  if (!root || steps.length === 0) return null

  function toggle(id: string) {
    const ids = new Set(openGroups)
    if (!ids.delete(id)) ids.add(id)
    setOpenGroups(ids)
  }

  return (
    <div className="rounded-lg border p-1 text-sm">
      <button
        type="button"
        aria-expanded={open}
        className="flex h-6.5 w-full items-center gap-1.5 rounded-md px-1.5 hover:bg-hover"
        onClick={() => setOpen(!open)}
      >
        <ChevronRight aria-hidden className={cn('size-3.5 text-muted transition-transform', open && 'rotate-90')} />
        <span className="font-semibold">Execution Steps</span>
        <span className="ms-auto text-muted tabular-nums">
          {joinFigures(formatDuration(spanDurationMs(root, log.pauses, nowMs)), formatTokens(root.usage))}
        </span>
      </button>
      {open && hasEarlier && (
        <Button variant="link" size="sm" className="my-1 ms-6.5" onClick={() => onOpenTrace()}>
          Earlier steps are in the trace
        </Button>
      )}
      {open && (
        <ol aria-label="Execution Steps">
          {steps.map((step) => {
            const { key } = step
            if ('skipped' in step)
              return <SkippedStepRow key={key} step={step} onClick={() => onOpenTrace(step.owner.id)} />
            if ('note' in step)
              return <GuardrailStepRow key={key} step={step} onClick={() => onOpenTrace(step.owner.id)} />
            if ('stage' in step) return <ListStepRow key={key} step={step} onClick={() => toggle(key)} />
            if ('group' in step)
              return <GroupStepRow key={key} step={step} log={log} nowMs={nowMs} onClick={() => toggle(key)} />
            return <SpanStepRow key={key} step={step} log={log} nowMs={nowMs} onClick={() => onOpenTrace(key)} />
          })}
        </ol>
      )}
      {open && next && (
        <Button
          variant="link"
          size="sm"
          className="my-1 ms-6.5"
          onClick={() => onOpenTrace('owner' in next ? next.owner.id : next.key)}
        >
          Later steps are in the trace
        </Button>
      )}
    </div>
  )
})

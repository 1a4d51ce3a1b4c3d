import { ROOT_SPAN_ID } from '@baton/spec'
import { ChevronRight } from 'lucide-react'
import { memo, useMemo, useState } from 'react'
import { countOf } from '../../base/format/count-of.ts'
import { formatDuration, formatTokens, joinFigures } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import { useRunClock } from '../feed/use-run-clock.ts'
import { spanDurationMs } from '../spans/span-time.ts'
import { executionSteps } from './execution-steps.ts'
import { StepRow } from './step-row.tsx'

const SHOWN_STEPS = 40

interface StepsCardProps {
  log: RunLog
  seq: number
  onOpenTrace: (spanId?: string) => void
}

export const StepsCard = memo(function StepsCard({ log, seq, onOpenTrace }: StepsCardProps) {
  const [open, setOpen] = useState(true)
  const nowMs = useRunClock(log.state)
  // The log changes in place, and `seq` says when.
  const steps = useMemo(() => executionSteps(log.state), [log, seq])
  const root = log.state.spans.get(ROOT_SPAN_ID)
  if (!root || steps.length === 0) return null
  const earlier = steps.length - SHOWN_STEPS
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
      {open && earlier > 0 && (
        <Button variant="link" size="sm" className="my-1 ms-6.5" onClick={() => onOpenTrace()}>
          {countOf(earlier, 'earlier step')} in the trace
        </Button>
      )}
      {open && (
        <ol aria-label="Execution Steps">
          {steps.slice(-SHOWN_STEPS).map((step) => (
            <StepRow
              key={`${step.span.id} ${step.skipped?.index}`}
              step={step}
              log={log}
              nowMs={nowMs}
              onOpen={() => onOpenTrace(step.span.id)}
            />
          ))}
        </ol>
      )}
    </div>
  )
})

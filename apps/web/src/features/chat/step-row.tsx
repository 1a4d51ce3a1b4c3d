import type { ModelSpan } from '@baton/spec'
import { cn } from '../../ui/cn.ts'
import { countOf } from '../../ui/count-of.ts'
import { controlNotes } from '../runs/control-notes.ts'
import { outcomeOf } from '../runs/outcome-of.ts'
import { formatDuration, formatTokens } from '../runs/run-figures.ts'
import type { RunLog } from '../runs/run-log.ts'
import { SpanStatusIcon } from '../runs/span-status-icon.tsx'
import { spanDurationMs } from '../runs/span-time.ts'
import { spanLabel, spanSubject } from '../runs/span-title.ts'
import type { Step } from './execution-steps.ts'

const MAX_INDENT_LEVELS = 5

function noteOn({ retries, status, feedback, purpose }: ModelSpan): string | undefined {
  if (purpose === 'summary' && status === 'failed') return 'No summary was made. The next message tries again.'
  const reason = retries.at(-1)?.error.message
  if (reason && status === 'running') return `Trying again (attempt ${retries.length + 1}): ${reason}`
  if (feedback) return 'The answer did not fit its type.'
  if (status !== 'completed') return undefined
  return reason && `Took ${countOf(retries.length + 1, 'attempt')}: ${reason}`
}

interface StepRowProps {
  step: Step
  log: RunLog
  nowMs: number
  onOpen: () => void
}

export function StepRow({ step: { span, skipped, level, agent, preview }, log, nowMs, onOpen }: StepRowProps) {
  const outcome = skipped ? 'skipped' : outcomeOf(log.state, span)
  const note = span.kind === 'model' ? noteOn(span) : outcome === 'unknown' && span.error?.message
  // A failed model call's message stands on the tool above it, or below the steps.
  const error = span.kind === 'tool' && outcome === 'failed' && span.error?.message
  const owner = span.kind === 'model' && level > 0 && log.state.spans.get(span.parentId ?? '')?.name
  return (
    <li className="flex">
      {Array.from({ length: Math.min(level, MAX_INDENT_LEVELS) }, (_, index) => (
        <span key={index} className="ms-3 w-1 shrink-0 border-s" />
      ))}
      <button
        type="button"
        title={[agent && `Delegated to ${agent}`, preview, formatTokens(span.usage)].filter(Boolean).join('\n')}
        className="grid min-w-0 flex-1 grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1.5 rounded-md px-1.5 py-0.75 text-start hover:bg-hover"
        onClick={onOpen}
      >
        <SpanStatusIcon outcome={outcome} />
        <span className="truncate">
          {skipped ? 'Before Step' : spanLabel(span)}{' '}
          <span className={owner ? 'ms-0.5 text-muted' : 'ms-0.5 font-semibold'}>
            {owner || (skipped?.tool ?? spanSubject(span))}
          </span>
        </span>
        <span className="flex gap-1 text-muted tabular-nums">
          {span.kind === 'model' && formatTokens(span.usage) && <span>{formatTokens(span.usage)} ·</span>}
          {skipped ? 'skipped' : span.reused ? 'reused' : formatDuration(spanDurationMs(span, log.pauses, nowMs))}
        </span>
        {preview && (
          <span dir="auto" className="col-span-2 col-start-2 truncate text-muted">
            {preview}
          </span>
        )}
        {(skipped ? [] : controlNotes(span)).map(({ text, isWarning }) => (
          <span
            key={text}
            className={cn(
              'col-span-2 col-start-2',
              isWarning ? 'wrap-anywhere line-clamp-3 text-warning' : 'truncate text-muted',
            )}
          >
            {text}
          </span>
        ))}
        {note && <span className="wrap-anywhere col-span-2 col-start-2 line-clamp-3 text-warning">{note}</span>}
        {error && <span className="wrap-anywhere col-span-2 col-start-2 line-clamp-3 text-danger">{error}</span>}
      </button>
    </li>
  )
}

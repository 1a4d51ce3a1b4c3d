import { formatDuration, formatTokens, tokenShares } from '../../base/format/run-figures.ts'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import { type ControlNote, controlNotes } from '../spans/control-notes.ts'
import { isThinking, modelNotes, modelTitle, waitNote } from '../spans/model-notes.ts'
import { outcomeOf } from '../spans/outcome-of.ts'
import { ReasoningFold } from '../spans/reasoning-fold.tsx'
import { SpanStatusIcon } from '../spans/span-status-icon.tsx'
import { spanDurationMs } from '../spans/span-time.ts'
import { spanLabel, spanSubject } from '../spans/span-title.ts'
import type { Step } from './execution-steps.ts'

const MAX_INDENT_LEVELS = 5

function notesOn({ span, skipped, adaptations = [] }: Step, log: RunLog, durationMs: number): ControlNote[] {
  if (skipped) return []
  if (span.kind !== 'model') {
    const doubt = outcomeOf(log.state, span) === 'unknown' && span.error?.message
    return [...controlNotes(span), ...(doubt ? [{ text: doubt, isWarning: true }] : [])]
  }
  const wait = waitNote(log, span, durationMs)
  const remarks = [...adaptations, ...(wait ? [wait] : [])].map((text) => ({ text }))
  return [...controlNotes(span), ...modelNotes(span), ...remarks]
}

interface StepRowProps {
  step: Step
  log: RunLog
  nowMs: number
  onOpen: () => void
}

export function StepRow({ step, log, nowMs, onOpen }: StepRowProps) {
  const { span, skipped, level, agent, preview } = step
  const outcome = skipped ? 'skipped' : outcomeOf(log.state, span)
  const durationMs = spanDurationMs(span, log.pauses, nowMs)
  const call = span.kind === 'model' ? span : undefined
  const reasoning = call && log.reasoningOf(call)
  // A failed model call's message stands on the tool above it, or below the steps.
  const error = span.kind === 'tool' && outcome === 'failed' && span.error?.message
  const owner = span.kind === 'model' && level > 0 && log.state.spans.get(span.parentId ?? '')?.name
  return (
    <li className="flex">
      {Array.from({ length: Math.min(level, MAX_INDENT_LEVELS) }, (_, index) => (
        <span key={index} className="ms-3 w-1 shrink-0 border-s" />
      ))}
      <div className="min-w-0 flex-1">
        <button
          type="button"
          title={[
            agent && `Delegated to ${agent}`,
            call && modelTitle(call.model),
            preview,
            formatTokens(span.usage),
            ...tokenShares(span.usage),
          ]
            .filter(Boolean)
            .join('\n')}
          className="grid w-full grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1.5 rounded-md px-1.5 py-0.75 text-start hover:bg-hover"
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
            {skipped ? 'skipped' : span.reused ? 'reused' : formatDuration(durationMs)}
          </span>
          {preview && (
            <span dir="auto" className="col-span-2 col-start-2 truncate text-muted">
              {preview}
            </span>
          )}
          {notesOn(step, log, durationMs).map(({ text, isWarning }, index) => (
            <span
              key={index}
              className={cn(
                'col-span-2 col-start-2',
                isWarning ? 'text-warning' : 'text-muted',
                call && index > 0 && 'mt-0.5',
                isWarning || call ? 'wrap-anywhere line-clamp-3' : 'truncate',
              )}
            >
              {text}
            </span>
          ))}
          {error && <span className="wrap-anywhere col-span-2 col-start-2 line-clamp-3 text-danger">{error}</span>}
        </button>
        {reasoning && <ReasoningFold text={reasoning} isLive={isThinking(log, call)} className="-mt-0.5 ms-6 me-1.5" />}
      </div>
    </li>
  )
}

import type { Span } from '@baton/spec'
import { ChevronRight, FlaskConical, RotateCw } from 'lucide-react'
import { memo } from 'react'
import { formatRoughDuration } from '../../base/format/run-figures.ts'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import { controlNotes } from '../spans/control-notes.ts'
import { isQueued } from '../spans/model-notes.ts'
import { outcomeOf } from '../spans/outcome-of.ts'
import { previewOf } from '../spans/preview-of.ts'
import { SpanStatusIcon } from '../spans/span-status-icon.tsx'
import { spanDurationMs } from '../spans/span-time.ts'
import { spanLabel, spanSubject } from '../spans/span-title.ts'
import type { TraceRow } from './trace-rows.ts'
import type { Extent, WaterfallScale } from './waterfall-scale.ts'

export const ROW_HEIGHT_PX = 26
const INDENT_PX = 12

const extentStyle = ({ left, width }: Extent) => ({ left: `${left * 100}%`, width: `${width * 100}%` })

export const SPAN_COLORS: Record<Span['kind'], string> = {
  agent: 'bg-agent-solid',
  model: 'bg-model-solid',
  tool: 'bg-tool-solid',
  approval: 'bg-edge',
}

interface SpanRowProps {
  id: string
  row: TraceRow
  topPx: number
  selected: boolean
  log: RunLog
  scale: WaterfallScale
  nowMs: number
  onSelect: (spanId: string) => void
  onToggle: (spanId: string) => void
}

export const SpanRow = memo(function SpanRow(props: SpanRowProps) {
  const { id, row, topPx, selected, log, scale, nowMs, onSelect, onToggle } = props
  const { span, depth, expanded } = row
  const outcome = outcomeOf(log.state, span)
  const skipped =
    span.kind === 'agent' ? span.skipped.map(({ tool }) => ({ text: `Skipped ${tool}`, isWarning: false })) : []
  const isFallback = span.kind === 'model' && (span.passedOver || span.retries.some(({ model }) => model))
  const fallback = isFallback ? [{ text: `Fallback: ${span.name}`, isWarning: true }] : []
  const notes = [...fallback, ...controlNotes(span), ...skipped]
  const note = notes.map(({ text }) => text).join(' · ') || (span.kind === 'tool' ? previewOf(log.state, span) : '')
  const bar = scale.place(Date.parse(span.startedAt), span.endedAt ? Date.parse(span.endedAt) : nowMs)
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree holds the focus and takes the keys
    <div
      id={id}
      role="treeitem"
      aria-level={depth + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={expanded}
      aria-selected={selected}
      style={{ height: ROW_HEIGHT_PX, transform: `translateY(${topPx}px)` }}
      className={cn(
        'absolute inset-x-0 top-0 grid cursor-default select-none grid-cols-[minmax(0,1fr)_minmax(3rem,calc(60%-11rem))_2.75rem] items-center gap-2 ps-1.5 pe-3 text-sm',
        selected ? 'bg-accent-soft -outline-offset-1 outline-accent group-focus-visible:outline' : 'hover:bg-hover',
      )}
      onClick={() => onSelect(span.id)}
    >
      <div
        className="flex min-w-0 items-center gap-1.5"
        style={{ paddingInlineStart: `min(${depth * INDENT_PX}px, 45%)` }}
      >
        <span
          aria-hidden
          className={cn(
            '-me-1 grid h-6 w-4 shrink-0 cursor-pointer place-items-center',
            expanded === undefined && 'invisible',
          )}
          onClick={(event) => {
            event.stopPropagation()
            onToggle(span.id)
          }}
        >
          <ChevronRight className={cn('size-3 text-subtle', expanded && 'rotate-90')} />
        </span>
        <span className={cn('size-2 shrink-0 rounded-xs', SPAN_COLORS[span.kind], !row.matches && 'opacity-30')} />
        <span className="truncate text-muted" title={`${spanLabel(span)} ${span.name}`}>
          {spanLabel(span)} <span className={cn('ms-0.5', row.matches && 'text-fg')}>{spanSubject(span)}</span>
        </span>
        {span.kind === 'model' && span.simulated && (
          <span className="flex min-w-0 items-center gap-1 text-subtle text-xs">
            <FlaskConical aria-hidden className="size-3 shrink-0" />
            <span className="truncate">Simulated</span>
          </span>
        )}
        {span.kind === 'model' && !span.retries.every(isQueued) && (
          <RotateCw role="img" aria-label="Retried" className="size-3 shrink-0 text-warning" />
        )}
        {outcome !== 'completed' && <SpanStatusIcon outcome={outcome} />}
        {note && (
          <span
            title={note}
            className={cn(
              'min-w-0 flex-1 truncate text-xs',
              notes.some(({ isWarning }) => isWarning) ? 'text-warning' : 'text-subtle',
            )}
          >
            {note}
          </span>
        )}
      </div>
      <div className="relative h-full">
        <div
          style={extentStyle(bar)}
          className={cn(
            'absolute inset-y-0 my-auto h-2 min-w-0.5 rounded-xs',
            outcome === 'failed' ? 'bg-danger-solid' : SPAN_COLORS[span.kind],
            (outcome === 'cancelled' || outcome === 'unknown') && 'opacity-40',
          )}
        />
        {scale.breaks.map((extent) => (
          <div
            key={extent.left}
            title="The run was paused here. The pause is drawn shorter than it was."
            style={extentStyle(extent)}
            className="absolute inset-y-0 border-line-strong border-x border-dashed bg-surface/60"
          />
        ))}
      </div>
      <span className="justify-self-end whitespace-nowrap text-muted tabular-nums">
        {span.reused ? 'reused' : formatRoughDuration(spanDurationMs(span, log.pauses, nowMs))}
      </span>
    </div>
  )
})

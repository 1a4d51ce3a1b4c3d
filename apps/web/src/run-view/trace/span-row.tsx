import { plainToolTitle, type Span, standInFor, TRIAL_CHANNEL } from '@baton/spec'
import { ChevronRight, FlaskConical, RotateCw, ShieldCheck } from 'lucide-react'
import { memo } from 'react'
import { formatRoughDuration } from '../../base/format/run-figures.ts'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import {
  type CallGroup,
  groupDurationMs,
  groupTimes,
  progressOf,
  stageProgress,
  type Trouble,
} from '../spans/call-groups.ts'
import { controlNotes, NOT_RUN_NOTE } from '../spans/control-notes.ts'
import { GroupSetbacks } from '../spans/group-setbacks.tsx'
import { guardrailNotes } from '../spans/guardrail-notes.ts'
import { isQueued } from '../spans/model-notes.ts'
import { outcomeOf } from '../spans/outcome-of.ts'
import type { Previews } from '../spans/preview-of.ts'
import { SPAN_COLORS, SpanName } from '../spans/span-name.tsx'
import { SpanStatusIcon } from '../spans/span-status-icon.tsx'
import { spanDurationMs } from '../spans/span-time.ts'
import { spanData, spanIdentity, spanWords } from '../spans/span-title.ts'
import type { TraceRow } from './trace-rows.ts'
import type { Extent, WaterfallScale } from './waterfall-scale.ts'

export const ROW_HEIGHT_PX = 26
const INDENT_PX = 10

const extentStyle = ({ left, width }: Extent) => ({ left: `${left * 100}%`, width: `${width * 100}%` })

/** What all rows read of the run. A new object whenever the log changes. */
export interface TraceFacts {
  log: RunLog
  previewOf: Previews
  trouble: Trouble
}

function SpanLabel({
  span,
  row,
  facts: { log, previewOf, trouble },
}: {
  span: Span
  row: TraceRow
  facts: TraceFacts
}) {
  const outcome = outcomeOf(log.state, span)
  const skipped =
    span.kind === 'agent'
      ? span.skipped.map(({ tool }) => ({ text: `Skipped ${plainToolTitle(tool)}`, isWarning: false }))
      : []
  const isFallback = span.kind === 'model' && (span.passedOver || span.retries.some(({ model }) => model))
  const isStoodIn = log.channel === TRIAL_CHANNEL && span.kind === 'tool' && standInFor(log.state, span.id, span.name)
  const guarded = guardrailNotes(log.state, span)
  const notes = [
    ...guarded,
    ...(isFallback ? [{ text: 'Fallback', isWarning: true }] : []),
    ...(isStoodIn ? [NOT_RUN_NOTE] : []),
    // The copilot's own conditions mean nothing to its user.
    ...(log.isOfTeam ? [...controlNotes(span), ...skipped] : []),
  ]
  const note = notes.map(({ text }) => text).join(' · ') || (span.kind === 'tool' ? previewOf(span) : '')
  const list = span.kind === 'agent' && span.forEach && stageProgress(log.state, span, trouble)
  const isGrouped = span.kind === 'tool' && row.parent?.item.kind === 'group' && note !== ''
  return (
    <>
      <SpanName
        span={span}
        isDimmed={!row.matches}
        brief={isGrouped || (span.kind === 'agent' && span.item) ? 'always' : note || list ? 'narrow' : undefined}
      />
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
      {list && <span className="shrink-0 text-muted tabular-nums">{list.progress} </span>}
      {list && <GroupSetbacks setbacks={list.setbacks} />}
      {row.expanded === false && !list && span.status !== 'failed' && trouble.failed.has(span) && (
        <span className="shrink-0 text-danger text-xs">A step failed </span>
      )}
      {guarded.length > 0 && <ShieldCheck role="img" aria-label="Guardrail" className="size-3 shrink-0 text-muted" />}
      {note && (
        <span className="flex min-w-0 flex-1 basis-24">
          <span
            dir="auto"
            title={note}
            className={cn(
              'truncate text-xs',
              notes.some(({ isWarning }) => isWarning) ? 'text-warning' : !isGrouped && 'text-muted',
            )}
          >
            {note}
          </span>
        </span>
      )}
    </>
  )
}

function GroupLabel({ group, facts: { log, trouble } }: { group: CallGroup; facts: TraceFacts }) {
  const { outcome, progress, setbacks } = progressOf(log.state, group, trouble)
  return (
    <>
      <SpanName span={group.calls[0]} suffix={`× ${group.calls.length}`} />
      {outcome !== 'completed' && <SpanStatusIcon outcome={outcome} />}
      {progress && <span className="shrink-0 text-muted tabular-nums">{progress} </span>}
      <GroupSetbacks setbacks={setbacks} />
    </>
  )
}

interface SpanRowProps {
  id: string
  row: TraceRow
  topPx: number
  selected: boolean
  facts: TraceFacts
  scale: WaterfallScale
  nowMs: number
  onSelect: (id: string) => void
  onToggle: (row: TraceRow) => void
}

export const SpanRow = memo(function SpanRow(props: SpanRowProps) {
  const { id, row, topPx, selected, facts, scale, nowMs, onSelect, onToggle } = props
  const { item, depth, expanded } = row
  const { state, pauses } = facts.log
  const isGroup = item.kind === 'group'
  const span = isGroup ? item.calls[0] : item
  const outcome = isGroup ? undefined : outcomeOf(state, item)
  const { startedAt, endedAt } = isGroup ? groupTimes(item) : item
  const bar = scale.place(Date.parse(startedAt), endedAt ? Date.parse(endedAt) : nowMs)
  const isReused = isGroup ? item.calls.every(({ reused }) => reused) : item.reused
  const durationMs = isGroup ? groupDurationMs(item, pauses, nowMs) : spanDurationMs(item, pauses, nowMs)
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
      {...(isGroup ? { 'data-group': span.name } : spanData(item))}
      style={{ height: ROW_HEIGHT_PX, transform: `translateY(${topPx}px)` }}
      className={cn(
        'absolute inset-x-0 top-0 grid cursor-default select-none grid-cols-[minmax(0,1fr)_max(3rem,45%-8rem)_2.75rem] @max-sm:grid-cols-[minmax(0,1fr)_2.75rem] items-center gap-2 ps-1.5 pe-3 text-sm',
        selected ? 'bg-accent-soft -outline-offset-1 outline-accent group-focus-visible:outline' : 'hover:bg-hover',
      )}
      onClick={() => onSelect(item.id)}
      onDoubleClick={() => expanded !== undefined && onToggle(row)}
    >
      <div
        title={`${spanWords(span)}\n${spanIdentity(span)}`}
        className="flex min-w-0 items-center gap-1.5 overflow-hidden"
        style={{ paddingInlineStart: `min(${depth * INDENT_PX}px, 35%)` }}
      >
        <span
          aria-hidden
          className={cn(
            '-me-1 grid h-6 w-4 shrink-0 cursor-pointer place-items-center',
            expanded === undefined && 'invisible',
          )}
          onClick={(event) => {
            event.stopPropagation()
            onToggle(row)
          }}
          onDoubleClick={(event) => event.stopPropagation()}
        >
          <ChevronRight className={cn('size-3 text-subtle', expanded && 'rotate-90')} />
        </span>
        {isGroup ? <GroupLabel group={item} facts={facts} /> : <SpanLabel span={item} row={row} facts={facts} />}
      </div>
      <div className="relative @max-sm:hidden h-full">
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
        {isReused ? 'reused' : formatRoughDuration(durationMs)}
      </span>
    </div>
  )
})

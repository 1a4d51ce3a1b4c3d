import { isRasterImage, type ModelSpan, nameInWords, plainToolTitle, type RunFile, titleOf } from '@baton/spec'
import { ChevronRight, ShieldCheck, ShieldX } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { countOf } from '../../base/format/count-of.ts'
import { formatDuration, formatTokens, tokenShares } from '../../base/format/run-figures.ts'
import { cn } from '../../base/ui/cn.ts'
import type { RunLog } from '../feed/run-log.ts'
import { groupDurationMs } from '../spans/call-groups.ts'
import { type ControlNote, controlNotes } from '../spans/control-notes.ts'
import { GroupSetbacks } from '../spans/group-setbacks.tsx'
import { guardrailAct } from '../spans/guardrail-notes.ts'
import { isThinking, modelNotes, modelTitle, waitNote } from '../spans/model-notes.ts'
import { outcomeOf, type SpanOutcome } from '../spans/outcome-of.ts'
import { ReasoningFold } from '../spans/reasoning-fold.tsx'
import { SpanStatusIcon } from '../spans/span-status-icon.tsx'
import { spanDurationMs } from '../spans/span-time.ts'
import { isAnswer, spanData, spanIdentity, spanWords } from '../spans/span-title.ts'
import type { GroupStep, GuardrailStep, ListStep, SkippedStep, SpanStep } from './execution-steps.ts'

const MAX_INDENT_LEVELS = 6
/** A longer preview has a line of its own. */
const INLINE_CHARS = 14
const BELOW = 'col-span-2 col-start-2'

interface RowProps extends ComponentProps<'button'> {
  level: number
  outcome: SpanOutcome
  /** In place of the outcome's. */
  icon?: ReactNode
  heading: ReactNode
  figure?: string | false
  after?: ReactNode
}

function Row({ level, outcome, icon, heading, figure, after, children, ...button }: RowProps) {
  return (
    <li style={{ paddingInlineStart: Math.min(level, MAX_INDENT_LEVELS) * 12 }}>
      <button
        type="button"
        className="grid w-full grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1.5 rounded-md px-1.5 py-0.5 text-start hover:bg-hover"
        {...button}
      >
        {icon ?? <SpanStatusIcon outcome={outcome} />}
        <span className="flex min-w-0 items-center gap-1">{heading}</span>{' '}
        <span className="text-muted tabular-nums">{figure}</span> {children}
      </button>
      {after}
    </li>
  )
}

function notesOn({ span, adaptations = [] }: SpanStep, log: RunLog, durationMs: number): ControlNote[] {
  if (span.kind !== 'model') {
    const doubt = outcomeOf(log.state, span) === 'unknown' && span.error?.message
    return [...controlNotes(span), ...(doubt ? [{ text: doubt, isWarning: true }] : [])]
  }
  const wait = waitNote(log, span, durationMs)
  const remarks = [...adaptations, ...(wait ? [wait] : [])].map((text) => ({ text }))
  return [...controlNotes(span), ...modelNotes(span), ...remarks]
}

/** A finished model call says in its words how long it took. */
function timedWords(call: ModelSpan, durationMs: number): string | undefined {
  if (call.status !== 'completed' || call.purpose || call.reused) return undefined
  const time =
    durationMs >= 950 && durationMs < 59_500 ? `${Math.round(durationMs / 1000)} s` : formatDuration(durationMs)
  return `${spanWords(call)} ${isAnswer(call) ? 'in' : 'for'} ${time}`
}

/** What a specialist was given, or a tool returned. */
function filesNote(files: RunFile[] = []): string | false {
  const noun = files.every(({ mediaType }) => isRasterImage(mediaType)) ? 'photo' : 'file'
  return files.length > 0 && countOf(files.length, noun)
}

interface StepProps<S> {
  step: S
  log: RunLog
  nowMs: number
  onClick: () => void
}

export function SpanStepRow({ step, log, nowMs, onClick }: StepProps<SpanStep>) {
  const { span, level, agent, preview, isGrouped } = step
  const outcome = outcomeOf(log.state, span)
  const durationMs = spanDurationMs(span, log.pauses, nowMs)
  const call = span.kind === 'model' ? span : undefined
  const isItem = span.kind === 'agent' && span.item !== undefined
  const reasoning = call && log.reasoningOf(call)
  const notes = notesOn(step, log, durationMs)
  // The step above it has its status and its time, and a failed model call's message too.
  if (call && level > 0 && !reasoning && !preview && notes.length === 0) return null

  const timed = call && timedWords(call, durationMs)
  const words = timed ?? (agent ? titleOf(agent) : spanWords(span))
  const isInline = isGrouped || (!call && preview.length <= INLINE_CHARS)
  const state = outcome === 'waiting' || outcome === 'rejected' ? outcome : span.reused && 'reused'
  return (
    <Row
      {...spanData(span)}
      title={[
        spanIdentity(span),
        agent && `Delegated to ${agent.name}`,
        call && modelTitle(call.model),
        preview,
        formatTokens(span.usage),
        ...tokenShares(span.usage),
      ]
        .filter(Boolean)
        .join('\n')}
      level={level}
      outcome={outcome}
      heading={
        <>
          <span
            className={cn(
              isGrouped && preview ? 'sr-only' : 'truncate',
              (agent || (span.kind === 'agent' && !isItem)) && 'font-semibold',
            )}
          >
            <bdi>{words}</bdi>
          </span>{' '}
          <span className="shrink-0 text-muted empty:hidden">
            {filesNote(agent?.files ?? (span.kind === 'tool' && !agent ? span.files : []))}
          </span>{' '}
          {isInline && preview && (
            <span dir="auto" className={cn('truncate', !isGrouped && 'max-w-1/2 shrink-0 text-muted')}>
              {preview}
            </span>
          )}
        </>
      }
      figure={state || (!timed && formatDuration(durationMs))}
      after={
        reasoning && <ReasoningFold text={reasoning} isLive={isThinking(log, call)} className="-mt-0.5 ms-6 me-1.5" />
      }
      onClick={onClick}
    >
      {!isInline && preview && (
        <span dir="auto" className={cn(BELOW, 'max-w-full justify-self-start truncate text-muted')}>
          {preview}
        </span>
      )}
      {notes.map(({ text, isWarning }, index) => (
        <span
          key={index}
          className={cn(
            BELOW,
            isWarning ? 'text-warning' : 'text-muted',
            call && index > 0 && 'mt-0.5',
            isWarning || call ? 'wrap-anywhere line-clamp-3' : 'truncate',
          )}
        >
          {text}
        </span>
      ))}
      {(span.kind === 'tool' || isItem) && outcome === 'failed' && (
        <span className={cn(BELOW, 'wrap-anywhere line-clamp-3 text-danger')}>{span.error?.message}</span>
      )}
    </Row>
  )
}

/** A chat follows the end of its content as that grows. An observer made later than its own has the last word. */
function keepInView(element: Element): void {
  const observer = new ResizeObserver(() => {
    observer.disconnect()
    element.scrollIntoView({ block: 'nearest' })
  })
  observer.observe(element)
}

export function GroupStepRow({ step, log, nowMs, onClick }: StepProps<GroupStep>) {
  const { group, level, agent, isOpen, outcome, progress, setbacks } = step
  const [first] = group.calls
  const isReused = group.calls.every(({ reused }) => reused)
  return (
    <Row
      data-group={first.name}
      aria-expanded={isOpen}
      title={spanIdentity(first)}
      level={level}
      outcome={outcome}
      heading={
        <>
          <bdi className={cn('truncate', agent && 'font-semibold')}>{titleOf(agent ?? first)}</bdi>{' '}
          <span className="shrink-0 text-muted">× {group.calls.length}</span>
          <ChevronRight aria-hidden className={cn('size-3 shrink-0 text-muted', isOpen && 'rotate-90')} />
        </>
      }
      figure={progress ?? (isReused ? 'reused' : formatDuration(groupDurationMs(group, log.pauses, nowMs)))}
      onClick={({ currentTarget }) => {
        onClick()
        keepInView(currentTarget)
      }}
    >
      <span className={cn(BELOW, 'flex flex-wrap gap-x-2 empty:hidden')}>
        <GroupSetbacks setbacks={setbacks} />
      </span>
    </Row>
  )
}

export function ListStepRow({ step, onClick }: Pick<StepProps<ListStep>, 'step' | 'onClick'>) {
  const { stage, level, isOpen, outcome, progress, setbacks } = step
  const count = stage.forEach?.count ?? 0
  return (
    <Row
      {...spanData(stage)}
      aria-expanded={isOpen}
      title={`${spanIdentity(stage)}\nFor each item of ${stage.forEach?.expression}`}
      level={level}
      outcome={outcome}
      heading={
        <>
          <bdi className="truncate font-semibold">{spanWords(stage)}</bdi>
          <ChevronRight aria-hidden className={cn('size-3 shrink-0 text-muted', isOpen && 'rotate-90')} />
        </>
      }
      figure={count > 0 ? progress : 'no items'}
      onClick={({ currentTarget }) => {
        onClick()
        keepInView(currentTarget)
      }}
    >
      {!stage.endedAt && (
        <span aria-hidden className={cn(BELOW, 'my-1 h-1 overflow-hidden rounded-full bg-accent-soft')}>
          <span
            className="block h-full bg-accent-solid transition-[width]"
            style={{ width: `${(100 * (stage.endedItems ?? 0)) / count}%` }}
          />
        </span>
      )}
      <span className={cn(BELOW, 'flex flex-wrap gap-x-2 empty:hidden')}>
        <GroupSetbacks setbacks={setbacks} />
      </span>
    </Row>
  )
}

export function SkippedStepRow({
  step: { level, skipped },
  onClick,
}: Pick<StepProps<SkippedStep>, 'step' | 'onClick'>) {
  return (
    <Row
      data-tool={skipped.tool}
      title={`Before Step ${skipped.tool}`}
      level={level}
      outcome="skipped"
      heading={<span className="truncate">{plainToolTitle(skipped.tool)}</span>}
      figure="skipped"
      onClick={onClick}
    >
      <span className={cn(BELOW, 'truncate text-muted')}>Only when {skipped.when}</span>
    </Row>
  )
}

export function GuardrailStepRow({
  step: { level, note },
  onClick,
}: Pick<StepProps<GuardrailStep>, 'step' | 'onClick'>) {
  const isBlock = note.action === 'block'
  const Icon = isBlock ? ShieldX : ShieldCheck
  return (
    <Row
      data-guardrail={note.guardrail}
      title={`Guardrail ${note.guardrail}`}
      level={level}
      outcome="completed"
      icon={<Icon aria-hidden className={cn('size-3.5', isBlock ? 'text-warning' : 'text-muted')} />}
      heading={<span className="truncate">{nameInWords(note.guardrail)}</span>}
      figure="guardrail"
      onClick={onClick}
    >
      <span className={cn(BELOW, 'wrap-anywhere line-clamp-3', isBlock ? 'text-warning' : 'text-muted')}>
        {guardrailAct(note)}
      </span>
    </Row>
  )
}

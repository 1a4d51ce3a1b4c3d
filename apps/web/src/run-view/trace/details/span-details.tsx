import {
  approvalSpanId,
  hasEnded,
  isBelow,
  MODEL_API_LABELS,
  nameInWords,
  type RunState,
  type Span,
  spanOfKind,
  standInFor,
  type ToolSpan,
  totalTokens,
  wasNotRun,
} from '@baton/spec'
import {
  formatDuration,
  formatMoment,
  formatNumber,
  joinFigures,
  tokenShares,
} from '../../../base/format/run-figures.ts'
import { PlainText } from '../../../base/text/plain-text.tsx'
import { Badge } from '../../../base/ui/badge.tsx'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { DecisionLine } from '../../approvals/decision-line.tsx'
import { useRunClock } from '../../feed/use-run-clock.ts'
import { ForkButton } from '../../fork/fork-button.tsx'
import { causeOf, consequenceOf } from '../../spans/deepest-failure.ts'
import type { DetailProps } from '../../spans/detail-props.ts'
import { guardrailAct } from '../../spans/guardrail-notes.ts'
import { outcomeOf, wasRejected } from '../../spans/outcome-of.ts'
import { SimulatedBadge } from '../../spans/simulated-badge.tsx'
import { spanDurationMs, spanTime } from '../../spans/span-time.ts'
import { spanOperation, spanWords } from '../../spans/span-title.ts'
import { StatusBadge } from '../../spans/status-badge.tsx'
import { WhyButton } from '../../why/why-button.tsx'
import { AgentDetails } from './agent-details.tsx'
import { ApprovalDetails } from './approval-details.tsx'
import { CallResult } from './call-result.tsx'
import { DetailSection } from './detail-section.tsx'
import { ListDetails } from './list-details.tsx'
import { ModelDetails } from './model-details.tsx'
import { HasViewSwitch, ViewSwitch } from './view-switch.tsx'

/** Whether Dry run made this span's output: it is, or holds, one of its calls. */
function holdsSimulation(state: RunState, { id }: Span): boolean {
  for (const span of state.spans.values()) {
    if (span.kind === 'model' && span.simulated && (span.id === id || isBelow(span.id, id))) return true
  }
  return false
}

function Figures({ log, span }: DetailProps) {
  const nowMs = useRunClock(log.state)
  const { pausedMs } = spanTime(span, log.pauses, nowMs)
  const outcome = outcomeOf(log.state, span)
  const shares = joinFigures(...tokenShares(span.usage))
  const api = span.kind === 'model' && span.message?.api
  return (
    <div className="flex flex-wrap gap-1.5 tabular-nums">
      {outcome !== 'completed' && <StatusBadge status={outcome} />}
      <Badge title={`Started ${formatMoment(span.startedAt)}`}>
        {formatDuration(spanDurationMs(span, log.pauses, nowMs))}
      </Badge>
      {pausedMs > 0 && span.kind !== 'approval' && <Badge>waited {formatDuration(pausedMs)}</Badge>}
      {totalTokens(span.usage) > 0 && (
        <Badge title="Tokens">
          {formatNumber(span.usage.inputTokens)} in · {formatNumber(span.usage.outputTokens)} out
        </Badge>
      )}
      {shares && <Badge title="Tokens that are part of those totals">{shares}</Badge>}
      {api && <Badge title="The API that the model was called through">{MODEL_API_LABELS[api]} API</Badge>}
      {span.kind === 'model' && span.toolChoice && <Badge>Tool call required</Badge>}
      {span.reused && <Badge>Reused from an earlier run</Badge>}
      {span.status === 'completed' && (standInFor(log.state, span.id, span.name) || wasNotRun(span)) && (
        <Badge tone="warning">Made-up result</Badge>
      )}
      {holdsSimulation(log.state, span) && <SimulatedBadge />}
    </div>
  )
}

type SpanDetailsProps = DetailProps & { onSelect: (spanId: string) => void }

function Failure({ log: { state }, span, onSelect }: SpanDetailsProps) {
  // A run can fail for a reason that no span records. The top one then tells it.
  const error = span.error ?? (span.parentId === null ? state.error : undefined)
  if (!error || wasRejected(state, span)) return null
  const cause = causeOf(state, span)
  return (
    <Callout tone={outcomeOf(state, span) === 'unknown' ? 'warning' : 'danger'}>
      <PlainText text={error.message} />
      <p className="mt-1 text-fg">
        {consequenceOf(state, span)}{' '}
        {cause !== span && (
          <Button variant="link" size="sm" onClick={() => onSelect(cause.id)}>
            Go to the cause
          </Button>
        )}
      </p>
    </Callout>
  )
}

function Guardrails({ log, span }: DetailProps) {
  return log.state.guardrails.get(span.id)?.map((note, index) => (
    <Callout key={index} tone={note.action === 'block' ? 'warning' : undefined}>
      <span className="font-medium">Guardrail {nameInWords(note.guardrail)}.</span>{' '}
      <span className="wrap-anywhere">{guardrailAct(note)}</span>
    </Callout>
  ))
}

function ToolDetails({ runId, log, span }: DetailProps<ToolSpan>) {
  const approval = spanOfKind(log.state, 'approval', approvalSpanId(span.id))
  const edited = approval?.decision?.arguments
  return (
    <>
      {approval?.endedAt && <DecisionLine approval={approval} />}
      <DetailSection title="Arguments" value={edited ?? span.arguments} />
      {edited !== undefined && <DetailSection title="Before the edit" value={span.arguments} />}
      <CallResult runId={runId} span={span} />
    </>
  )
}

function Particulars({ span, onSelect, ...run }: SpanDetailsProps) {
  switch (span.kind) {
    case 'agent':
      return span.forEach ? (
        <ListDetails {...run} span={span} onSelect={onSelect} />
      ) : (
        <AgentDetails {...run} span={span} />
      )
    case 'model':
      return <ModelDetails {...run} span={span} />
    case 'tool':
      return <ToolDetails {...run} span={span} />
    case 'approval':
      return <ApprovalDetails {...run} span={span} />
  }
}

export function SpanDetails({ onSelect, ...props }: SpanDetailsProps) {
  const { runId, log, span } = props
  return (
    <section aria-label="Span details" className="relative h-full overflow-y-auto">
      <div className="flex flex-col gap-2 px-3.5 py-2.5">
        <div className="flex flex-wrap items-start justify-between gap-2">
          <h3 className="wrap-anywhere min-w-0 flex-1 basis-32">
            <bdi className="font-semibold">{spanWords(span)}</bdi>{' '}
            <span className="block text-muted text-sm">
              {span.kind !== 'approval' && spanOperation(span)} {span.name}
            </span>
          </h3>
          {log.isOfTeam && (
            <div className="flex gap-1.5">
              {span.parentId !== null && hasEnded(log.state.status) && (
                <WhyButton runId={runId} spanId={span.id} isBrief />
              )}
              <ForkButton {...props} />
            </div>
          )}
        </div>
        <div className="flex items-start justify-between gap-2">
          <Figures {...props} />
          <ViewSwitch />
        </div>
        <Failure {...props} onSelect={onSelect} />
        <Guardrails {...props} />
        <HasViewSwitch value>
          <Particulars {...props} onSelect={onSelect} />
        </HasViewSwitch>
      </div>
    </section>
  )
}

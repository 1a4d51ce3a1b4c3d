import { modelCallsOf, type RunState, type Span, spanOfKind } from '../run/run-state.ts'
import { approvalSpanId, isWithin, itemAround, placeOfCall, ROOT_SPAN_ID } from '../run/span-ids.ts'
import type { Redone } from './steps-to-redo.ts'

/** Whether an invocation that it left unfinished could not write its turn, since a later one has had the same memory. */
function hasLostMemory(state: RunState, step: Span): boolean {
  if (itemAround(step.id)) return false
  const holders = [...state.spans.values()].flatMap((span) => (span.kind === 'agent' && span.memory ? span : []))
  return holders.some(
    (span, index) =>
      span.status !== 'completed' &&
      isWithin(span.id, step.id) &&
      holders.slice(index + 1).some(({ agentId }) => agentId === span.agentId),
  )
}

const isUnrepeatable = (span: Span) => span.kind === 'tool' && span.dispatched === true && !span.idempotent

/** No model has read why an item's `before` step failed, so if the step stood, the item could only fail again. */
const endedItsItem = (span: Span) =>
  span.kind === 'tool' &&
  span.error !== undefined &&
  span.childIds.every((id) => id === approvalSpanId(span.id)) &&
  placeOfCall(span.id)?.iteration === 0 &&
  itemAround(span.id) !== undefined &&
  !(isUnrepeatable(span) && ['timeout', 'outcome-unknown'].includes(span.error.code))

/** An unfinished item that has called no tool starts anew, with the task that the document gives it now. */
const isIdleItem = (state: RunState, span: Span) =>
  span.kind === 'agent' &&
  span.item !== undefined &&
  span.status !== 'completed' &&
  span.childIds.every((id) => spanOfKind(state, 'model', id))

/** A failure that a person decided on, or that came after a side effect had begun, is a result like any other. */
function isSettled(state: RunState, span: Span): boolean {
  if (span.status !== 'failed') return span.status === 'completed'
  const isRejected = spanOfKind(state, 'approval', approvalSpanId(span.id))?.decision?.decision === 'reject'
  return isRejected || isUnrepeatable(span) || hasLostMemory(state, span)
}

const isUndecided = (span: Span) => span.kind === 'approval' && !span.decision

/** A step is tried again if it has no result that a model has gone on from. So are these failed `items`. */
export function stepsToRetry(state: RunState, items: Span[]): Redone {
  const dropped = new Set<string>()
  const reopened = new Set<string>()

  function retry(span: Span | undefined): void {
    if (span && (endedItsItem(span) || isIdleItem(state, span)))
      for (const id of [span.id, ...span.childIds]) dropped.add(id)
    if (!span || dropped.has(span.id) || isSettled(state, span)) return
    if (span.kind === 'model' || span.kind === 'approval') return void dropped.add(span.id)
    const children = span.childIds.flatMap((id) => state.spans.get(id) ?? [])
    // A call that nothing has come of is prepared again, with the inputs that the document binds now.
    const isUntouched = span.kind === 'tool' && !isUnrepeatable(span) && children.every(isUndecided)
    if (isUntouched) dropped.add(span.id)
    else reopened.add(span.id)
    if (span.kind === 'tool') return void children.forEach(retry)

    const responses = modelCallsOf(state, span).filter(({ status }) => status === 'completed')
    const last = responses.at(-1)
    const isLatest = ({ id }: Span) => (placeOfCall(id)?.iteration ?? responses.length) >= responses.length
    // The response itself was the failure, such as an answer of the wrong type.
    const ledNowhere = span.status === 'failed' && last && !last.feedback && children.at(-1) === last
    if (ledNowhere) dropped.add(last.id)
    // A summary that failed stays so: the invocation has gone on without it.
    const isPast = (child: Span) => child.kind === 'model' && child.purpose && child.status === 'failed'
    children.filter((child) => isLatest(child) && !isPast(child)).forEach(retry)
  }

  retry(state.spans.get(ROOT_SPAN_ID))
  items.forEach(retry)
  return { dropped, reopened }
}

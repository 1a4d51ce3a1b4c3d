import type { Project } from '../document/project.ts'
import { writeJson } from '../json/json.ts'
import { type NewEvent, newEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { mapToolCalls, toolCallsOf } from '../run/messages.ts'
import { type AgentSpan, type RunState, type Span, spanOfKind } from '../run/run-state.ts'
import { beforeSpanId, modelSpanId, parentSpanId, placeOfCall, ROOT_SPAN_ID } from '../run/span-ids.ts'
import { approvalRule } from '../tools/call-settings.ts'
import { DataFlow } from './data-flow.ts'
import { DraftView } from './draft-view.ts'
import { type ForkPoint, type ForkRequest, forkPoint } from './fork-point.ts'
import { lateWrites } from './late-writes.ts'
import { reusedEvent } from './reused-event.ts'
import { type Redone, stepsToRedo } from './steps-to-redo.ts'

export interface Original {
  id: string
  /** The document that it ran on. */
  project: Project
  events: NewEvent[]
}

export interface ForkPlan {
  /** The log that the fork starts with. The engine goes on from it as from any other. */
  events: NewEvent[]
  /** The original's steps that are not reused. */
  redone: Span[]
}

/** The response that made the forked call, as if it had written the other arguments. */
function withArguments(event: NewEvent<'model.completed'>, { span, arguments: args }: ForkPoint): typeof event {
  const place = placeOfCall(span.id)
  if (!args || !place || event.spanId !== modelSpanId(span.parentId ?? '', place.iteration)) return event
  const message = mapToolCalls(event.message, (call, index) =>
    index === place.index ? { ...call, arguments: writeJson(args) } : call,
  )
  // Only the last call of a response can have been cut off.
  const isWhole = event.finishReason === 'length' && toolCallsOf(message).length === place.index + 1
  return { ...event, message, finishReason: isWhole ? 'stop' : event.finishReason }
}

/** A delegation that the fork goes on inside asks again, if the draft still gates it. If not, an approver's edit stands. */
function askedAgain(event: NewEvent, state: RunState, draft: DraftView): NewEvent[] {
  const approval = spanOfKind(state, 'approval', event.spanId)
  const rule = approvalRule(draft.toolOf(approval?.parentId ?? null) ?? {})
  if (!rule) return approval?.decision?.decision === 'approve' ? [event] : []
  if (!approval || event.type !== 'approval.requested') return []
  const expiresAt = rule.timeoutSeconds ? new Date(Date.now() + rule.timeoutSeconds * 1000).toISOString() : undefined
  const begunWith = approval.decision?.arguments ?? approval.arguments
  const { summary } = approval
  return [{ ...event, approvalId: crypto.randomUUID(), summary, expiresAt, begunWith, approvers: rule.approvers }]
}

function* reusedEvents(events: NewEvent[], state: RunState, draft: DraftView, point: ForkPoint, redone: Redone) {
  const { dropped, reopened } = redone
  /** The agents in which a step has come that is not reused. What they skipped after it, they decide again. */
  const diverged = new Set<string | null>()
  for (const original of events) {
    const spanId = original.spanId ?? ''
    if (dropped.has(spanId) || reopened.has(spanId)) diverged.add(parentSpanId(spanId))
    const event = reusedEvent(original, redone, draft)
    if (!event) continue
    if (event.type === 'agent.skipped') {
      if (dropped.has(beforeSpanId(spanId, event.index))) diverged.add(spanId)
      if (diverged.has(spanId)) continue
    }
    const isOfReopenedCall = event.type.startsWith('approval.') && reopened.has(parentSpanId(spanId) ?? '')
    if (isOfReopenedCall) yield* askedAgain(event, state, draft)
    else yield event.type === 'model.completed' ? withArguments(event, point) : event
  }
}

/** Works out the start of a run that goes on from one step of another, against `draft`. */
export function planFork(original: Original, draft: Project, request: ForkRequest): ForkPlan {
  const state = foldEvents(original.events)
  const point = forkPoint(state, request)
  const flow = new DataFlow(original.project, state, original.events)
  const redone = stepsToRedo(original.project, state, flow, point.span)
  const view = new DraftView(draft, original.project, state)
  for (const id of [...redone.reopened, point.span.id]) view.toolOf(id)

  const [first] = original.events as [NewEvent<'run.created'>]
  const created = newEvent('run.created', null, {
    agent: view.nameOf(state.spans.get(ROOT_SPAN_ID) as AgentSpan),
    message: point.message ?? first.message,
    guardrails: (point.message ?? first.message) === first.message ? first.guardrails : undefined,
    attachments: first.attachments,
    history: first.history,
    context: first.context,
    signedIn: first.signedIn,
    variables: first.variables,
    facts: first.facts,
    // The fork of a test's run causes no more side effects than the test does.
    standIns: [...state.standIns.filter(({ tool }) => tool), ...(point.standIn ? [point.standIn] : [])],
  })
  const reused = [...reusedEvents(original.events, state, view, point, redone)].map((event) => ({
    ...event,
    at: created.at,
  }))
  const start = foldEvents(reused)
  view.assertSameSteps(start)
  const late = lateWrites(state, start, flow, point.span)
  const forked = { runId: original.id, from: request.spanId, lateWrites: late.length > 0 ? late : undefined }
  return {
    events: [created, ...reused, newEvent('run.forked', null, forked)],
    redone: [...redone.dropped].flatMap((id) => state.spans.get(id) ?? []),
  }
}

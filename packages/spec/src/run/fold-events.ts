import { applySticky, applyVariables, applyWrites, variablesFor } from './apply-writes.ts'
import { applyFactChange } from './customer-facts.ts'
import { hasActed } from './effects.ts'
import type { NewEvent } from './events.ts'
import { applyToolFiles, filesForApprover, passOnStageFiles, startingFiles } from './fold-files.ts'
import { withAsideJudged } from './handover.ts'
import {
  lineage,
  modelCallsOf,
  nearestAgent,
  type RunState,
  type Span,
  type SpanStatus,
  spanOfKind,
} from './run-state.ts'
import { isBelow, parentSpanId, ROOT_SPAN_ID } from './span-ids.ts'
import { addUsage, noUsage, usageOf } from './usage.ts'

type SpanEvent = Exclude<NewEvent, { spanId: null }>

/** Not to be spread first in a literal: V8 would give each span a hidden class of its own, and fold ten times slower. */
function opening({ spanId, at }: SpanEvent, name: string) {
  const status: SpanStatus = 'running'
  return { id: spanId, parentId: parentSpanId(spanId), childIds: [], name, status, startedAt: at, usage: noUsage() }
}

function open(state: RunState, span: Span): void {
  state.spans.set(span.id, span)
  state.spans.get(span.parentId ?? '')?.childIds.push(span.id)
  state.open.add(span)
}

/** Ends a span, unless it has ended already. */
function close(
  state: RunState,
  span: Span | undefined,
  at: string,
  result: Partial<Span> & { status: SpanStatus },
): void {
  if (!span || !state.open.delete(span)) return
  Object.assign(span, result, { endedAt: at })
  const stage = span.kind === 'agent' && span.item && spanOfKind(state, 'agent', span.parentId)
  if (stage && result.status !== 'cancelled') stage.endedItems = (stage.endedItems ?? 0) + 1
}

function setParentStatus(state: RunState, approvalSpanId: string, status: SpanStatus): void {
  const tool = spanOfKind(state, 'tool', parentSpanId(approvalSpanId))
  if (tool && state.open.has(tool)) tool.status = status
}

function markReused(state: RunState): void {
  for (const span of state.spans.values()) if (!state.open.has(span)) span.reused = true
}

function applyRunEvent(state: RunState, event: Extract<NewEvent, { spanId: null }>): void {
  const end = (result: Pick<RunState, 'output' | 'error'> & { status: SpanStatus }) => {
    Object.assign(state, result, { endedAt: event.at })
    for (const span of state.open) close(state, span, event.at, { status: 'cancelled' })
  }
  switch (event.type) {
    case 'run.created':
      Object.assign(state, {
        agent: event.agent,
        message: event.message,
        attachments: event.attachments ?? [],
        history: event.history ?? [],
        context: { ...event.context },
        signedIn: event.signedIn,
        given: event.variables ?? [],
        standIns: event.standIns ?? [],
        givenFacts: event.facts,
        createdAt: event.at,
      })
      if (event.guardrails) state.guardrails.set(ROOT_SPAN_ID, event.guardrails)
      break
    case 'run.forked':
      state.forkOf = { runId: event.runId, from: event.from, lateWrites: event.lateWrites }
      markReused(state)
      break
    case 'run.retried':
      state.retryOf = { runId: event.runId, firstRunId: event.firstRunId, renewed: event.renewed }
      markReused(state)
      break
    case 'run.recalled':
      state.conversation = event.conversation
      break
    case 'run.remembered':
      state.remembered = { facts: event.facts, withheld: event.withheld }
      break
    case 'run.started':
      state.status = 'running'
      for (const span of state.open) {
        // A tool opens before its approval, so this order leaves both of them waiting.
        if (span.kind === 'approval') setParentStatus(state, span.id, 'waiting')
        else span.status = 'running'
      }
      break
    case 'run.waiting':
      state.status = 'waiting'
      for (const span of state.open) span.status = 'waiting'
      break
    case 'run.completed':
      // An outline has no tool's writes.
      state.escalation ??= event.escalation
      Object.assign(state, { takeover: event.takeover, operator: event.operator, notice: event.notice })
      end({ status: 'completed', output: event.output })
      break
    case 'run.failed':
      end({ status: 'failed', error: event.error })
      break
    case 'run.cancelled':
      state.takeover = event.takeover
      end({ status: 'cancelled' })
      break
  }
}

function applySpanEvent(state: RunState, event: SpanEvent): void {
  const span = state.spans.get(event.spanId)
  switch (event.type) {
    case 'agent.started': {
      const { type: _type, spanId: _id, at: _at, agent, ...fields } = event
      const shared = event.hasContext ? (nearestAgent(state, parentSpanId(event.spanId)) ?? state).context : {}
      const context = event.item ? { ...shared } : shared
      const apart = (event.forEach || event.item) && { variables: variablesFor(state, event.spanId), memos: {} }
      const { held, made } = startingFiles(state, spanOfKind(state, 'agent', parentSpanId(event.spanId)), event)
      const started: Span = {
        kind: 'agent',
        ...opening(event, agent),
        context,
        skipped: [],
        held,
        made,
        apart,
        ...fields,
      }
      // The judges of the message were paid before there was a span.
      if (started.id === ROOT_SPAN_ID) started.usage = { ...state.usage }
      open(state, started)
      if (event.forEach) state.lists.push(started)
      if (event.unanswered) state.told.push(started)
      break
    }
    case 'agent.skipped':
      if (span?.kind === 'agent') span.skipped.push({ index: event.index, tool: event.tool, when: event.when })
      break
    case 'model.started': {
      const agent = spanOfKind(state, 'agent', parentSpanId(event.spanId))
      const previous = agent && modelCallsOf(state, agent).at(-1)
      state.modelCalls++
      open(state, {
        kind: 'model',
        ...opening(event, event.model.name),
        model: event.model,
        firstModel: event.model,
        passedOver: event.passedOver,
        toolChoice: event.toolChoice,
        simulated: event.simulated,
        lastIteration: event.lastIteration,
        purpose: event.purpose,
        withheld: event.withheld,
        omitted: event.omitted,
        system: event.system ?? previous?.system ?? '',
        tools: event.tools ?? previous?.tools ?? [],
        compaction: previous?.compaction,
        facts: state.remembered?.facts,
        retries: [],
      })
      break
    }
    case 'model.retried': {
      if (span?.kind !== 'model') break
      const { error, delayMs, compaction, model, usage, reminder } = event
      span.retries.push({ error, delayMs, compaction, model, usage, reminder })
      span.compaction = compaction ?? span.compaction
      span.tools = event.tools ?? span.tools
      if (model) Object.assign(span, { model, name: model.name })
      break
    }
    case 'model.completed': {
      const { message, finishReason, adaptations, blocked, estimatedTokens = 0 } = event
      state.estimatedTokens += estimatedTokens
      close(state, span, event.at, { status: 'completed', message, finishReason, adaptations, blocked })
      break
    }
    case 'guardrail.checked':
      state.guardrails.set(event.spanId, [...(state.guardrails.get(event.spanId) ?? []), ...event.notes])
      if (event.aside) state.conversation = withAsideJudged(state.conversation, event.aside)
      break
    case 'answer.rejected':
      if (span?.kind === 'model') span.feedback = event.feedback
      break
    case 'tool.started': {
      const { toolKind, memberOf, callId, arguments: args, inputs, isShown } = event
      const call = { toolKind, memberOf, callId, arguments: args, inputs, ...(isShown && { isShown }) }
      open(state, { kind: 'tool', ...opening(event, event.tool), ...call })
      break
    }
    case 'tool.dispatched':
      if (span?.kind !== 'tool') break
      Object.assign(span, { dispatched: true, idempotent: event.idempotent })
      state.acted.push(span)
      break
    case 'tool.files':
      if (span?.kind === 'tool') applyToolFiles(state, span, event.files)
      break
    case 'tool.completed': {
      const { output, note, report, context, memo, handoff, variables, setFault } = event
      if (span?.kind !== 'tool') break
      close(state, span, event.at, {
        status: 'completed',
        output,
        note,
        report,
        setFault,
        writes: { context, memo, handoff },
      })
      if (!span.dispatched && hasActed(state, span)) state.acted.push(span)
      state.escalation ??= event.escalation
      applyWrites(state, span)
      if (event.facts) applyFactChange(state, event.facts)
      if (variables) applyVariables(state, span, variables)
      break
    }
    case 'agent.completed':
      close(state, span, event.at, { status: 'completed', output: event.output })
      if (span?.kind !== 'agent') break
      if (event.sticky !== undefined) applySticky(state, span, event.sticky)
      passOnStageFiles(state, span)
      break
    case 'agent.failed':
    case 'model.failed':
    case 'tool.failed':
      close(state, span, event.at, {
        status: 'failed',
        error: event.error,
        ...('report' in event && { report: event.report }),
      })
      for (const below of state.open) {
        if (isBelow(below.id, event.spanId)) close(state, below, event.at, { status: 'cancelled' })
      }
      break
    case 'approval.requested': {
      const tool = spanOfKind(state, 'tool', parentSpanId(event.spanId))
      if (!tool) break
      const { type: _type, spanId: _id, at: _at, ...request } = event
      const agentPath = [...lineage(state, tool.id)]
        .flatMap((above) => (above.kind === 'agent' && !above.forEach ? above.name : []))
        .reverse()
      const fields = { ...request, agentPath, arguments: request.begunWith ?? tool.arguments, inputs: tool.inputs }
      open(state, {
        kind: 'approval',
        ...opening(event, tool.name),
        status: 'waiting',
        files: filesForApprover(state, tool),
        ...fields,
      })
      tool.status = 'waiting'
      break
    }
    case 'approval.decided': {
      const decision = { decision: event.decision, reason: event.reason, arguments: event.arguments, by: event.by }
      close(state, span, event.at, { status: 'completed', decision })
      if (span?.kind === 'approval' && event.arguments !== undefined) span.summary = event.summary
      setParentStatus(state, event.spanId, 'running')
      if (state.status === 'waiting') state.status = 'queued'
      break
    }
    case 'approval.withdrawn':
      close(state, span, event.at, { status: 'cancelled' })
      break
  }
}

/** Folds one more event into `state`, in place. Events of a type that this version does not know change nothing. */
export function applyEvent(state: RunState, event: NewEvent): void {
  // A decision or a cancel comes from outside, perhaps while no worker has the run, so it says nothing about work.
  if (event.type !== 'approval.decided' && event.type !== 'run.cancelled') {
    const wasWorking = state.status === 'running' && event.type !== 'run.started'
    if (wasWorking) state.workMs += Date.parse(event.at) - Date.parse(state.lastEventAt)
    state.lastEventAt = event.at
  }
  if (event.spanId === null) applyRunEvent(state, event)
  else applySpanEvent(state, event)
  if ('reused' in event && event.reused) Object.assign(state.spans.get(event.spanId) ?? {}, { reused: true })
  const usage = usageOf(event)
  if (usage) for (const total of [state, ...lineage(state, event.spanId)]) addUsage(total.usage, usage)
}

export function foldEvents(events: Iterable<NewEvent>): RunState {
  const state: RunState = {
    status: 'queued',
    agent: '',
    message: '',
    attachments: [],
    files: new Map(),
    made: [],
    history: [],
    context: {},
    given: [],
    standIns: [],
    guardrails: new Map(),
    conversation: { memos: {} },
    createdAt: '',
    lastEventAt: '',
    usage: noUsage(),
    estimatedTokens: 0,
    modelCalls: 0,
    workMs: 0,
    spans: new Map(),
    open: new Set(),
    acted: [],
    told: [],
    lists: [],
  }
  for (const event of events) applyEvent(state, event)
  return state
}

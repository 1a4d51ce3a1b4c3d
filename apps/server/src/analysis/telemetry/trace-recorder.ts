import {
  approvalSpanId,
  type Failure,
  type PaidResponse,
  type PresetName,
  ROOT_SPAN_ID,
  readJson,
  type Span,
  spanOfKind,
  type TraceSpan,
} from '@baton/spec'
import { type Attributes, ROOT_CONTEXT, type SpanContext, SpanStatusCode, TraceFlags, trace } from '@opentelemetry/api'
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { BasicTracerProvider, NoopSpanProcessor, type ReadableSpan } from '@opentelemetry/sdk-trace-base'
import { VERSION } from '../../platform/package-root.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { FoldedRun } from '../../runtime/runs/run-service.ts'
import { describeAgent, describeChat, describeSpan, type SpanDescription } from './describe-span.ts'
import { spanContent, type TracedRequest } from './span-content.ts'

export interface EndedRun extends FoldedRun {
  project: string
  /** Of each provider, by its name. */
  presets: Map<string, PresetName>
  /** Of each model call, by its span's id. */
  responses: Map<string, PaidResponse[]>
  /** Its trace, if content is to be exported. */
  content?: TraceSpan[]
}

type Step = Pick<Span, 'id' | 'parentId' | 'startedAt' | 'endedAt'> & SpanDescription & { error?: Failure }

/** Ids follow from the run's, so a trace that has to be sent again is the same trace. */
const idsOf = (runId: string, spanId: string) => ({
  traceId: runId.replaceAll('-', ''),
  spanId: sha256(`${runId}/${spanId}`).slice(0, 16),
})

function runAttributes({ head, state, project }: EndedRun): Attributes {
  return {
    'baton.project.name': project,
    'baton.project.version': head.version ?? undefined,
    'baton.run.id': head.id,
    'baton.run.status': state.status,
    'baton.run.trigger': head.conversation.channel || undefined,
  }
}

const cameFromLastModel = (span: Span, { model }: PaidResponse) =>
  span.kind === 'model' && span.model.provider === model.provider && span.model.name === model.name

/** A response that was paid for before its call fell back. It is a span of its own, so that its model bears its tokens. */
function discardedStep(call: Span, response: PaidResponse, number: number, presets: EndedRun['presets']): Step {
  const chat = describeChat(response.model, [response], presets)
  const attributes = { ...chat.attributes, 'baton.span.status': 'discarded' }
  const { startedAt, endedAt } = response
  return { id: `${call.id}.discarded${number}`, parentId: call.id, startedAt, endedAt, ...chat, attributes }
}

/** Parents come before their children. The steps that a fork reused are in the original's trace. */
function stepsOf(run: EndedRun): Step[] {
  const { state, presets, content } = run
  const inputs = new Map(content?.map(({ id, input }) => [id, input]))
  const steps = [...state.spans.values()].flatMap((span): Step[] => {
    if (span.reused) return []
    const { id, parentId, startedAt, endedAt } = span
    const responses = run.responses.get(id) ?? []
    const own = responses.filter((response) => cameFromLastModel(span, response))
    const discarded = responses.filter((response) => !own.includes(response))
    const description = describeSpan(span, own, presets)
    const wasRejected = spanOfKind(state, 'approval', approvalSpanId(id))?.decision?.decision === 'reject'
    const attributes = {
      ...description.attributes,
      'baton.span.status': wasRejected ? 'rejected' : span.status,
      ...(content && spanContent(span, inputs.get(id) as TracedRequest | undefined)),
    }
    const error = wasRejected ? undefined : span.error
    return [
      { id, parentId, startedAt, endedAt, ...description, attributes, error },
      ...discarded.map((response, index) => discardedStep(span, response, index + 1, presets)),
    ]
  })
  // The top agent's span stands for the run, also where the run ended before that agent began.
  const [top = { id: ROOT_SPAN_ID, parentId: null, ...describeAgent(state.agent) }, ...below] = steps
  const attributes = { ...top.attributes, ...runAttributes(run) }
  return [{ ...top, startedAt: state.createdAt, endedAt: state.endedAt, attributes, error: state.error }, ...below]
}

/** Replays ended runs through the SDK, which applies its sampler, its limits and its resource. */
export class TraceRecorder {
  private nextIds = { traceId: '', spanId: '' }
  private readonly ended: ReadableSpan[] = []
  private readonly tracer = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'baton', 'service.version': VERSION }))
      .merge(detectResources({ detectors: [envDetector] })),
    idGenerator: { generateTraceId: () => this.nextIds.traceId, generateSpanId: () => this.nextIds.spanId },
    spanProcessors: [Object.assign(new NoopSpanProcessor(), { onEnd: (span: ReadableSpan) => this.ended.push(span) })],
  }).getTracer('baton', VERSION)

  record(run: EndedRun): ReadableSpan[] {
    const { head, state, content } = run
    const conversation = { 'gen_ai.conversation.id': readJson<string>(head.conversation.keyJson) }
    const { forkOf } = state
    const original = forkOf && [{ context: { ...idsOf(forkOf.runId, ROOT_SPAN_ID), traceFlags: TraceFlags.SAMPLED } }]
    const contexts = new Map<string | null, SpanContext>()
    for (const { id, parentId, name, kind, attributes, startedAt, endedAt = startedAt, error } of stepsOf(run)) {
      const parent = contexts.get(parentId)
      this.nextIds = idsOf(head.id, id)
      const span = this.tracer.startSpan(
        name,
        {
          kind,
          startTime: new Date(startedAt),
          attributes: { ...attributes, ...conversation, 'baton.span.id': id, 'error.type': error?.code },
          links: parent ? undefined : original,
        },
        parent ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT,
      )
      contexts.set(id, span.spanContext())
      // An error's message may quote arguments or an answer.
      if (error) span.setStatus({ code: SpanStatusCode.ERROR, message: content ? error.message : error.code })
      span.end(new Date(endedAt))
    }
    return this.ended.splice(0)
  }
}

import { type ModelSpan, type Span, titleOf, toolCallsOf } from '@baton/spec'
import { beforeIndexOf, stageNumberOf } from './span-place.ts'

const KIND_LABELS: Record<Span['kind'], string> = {
  agent: 'Invoke Agent',
  model: 'Chat',
  tool: 'Execute Tool',
  approval: 'Approval',
}

/** What sort of operation a span is, in the terms of tracing tools. */
export function spanOperation(span: Span): string {
  if (span.kind === 'model' && span.purpose === 'summary') return 'Summarize Memory'
  if (beforeIndexOf(span) !== undefined) return 'Before Step'
  if (stageNumberOf(span) !== undefined) return `Stage ${stageNumberOf(span)}`
  if (span.kind === 'agent' && span.item) return `Item ${span.item.number}`
  if (span.kind === 'agent' && span.handedBy) return 'Hand-off to'
  return span.kind === 'agent' && span.stages ? 'Run Sequence' : KIND_LABELS[span.kind]
}

/** A span as an engineer names it: "Execute Tool getOrder". Unlike its words, this does not change as it goes on. */
export const spanIdentity = (span: Span): string =>
  span.kind === 'agent' || span.kind === 'tool' ? `${spanOperation(span)} ${span.name}` : spanOperation(span)

/** Whether a model's response was its agent's answer, and no call of a tool. */
export const isAnswer = ({ message, purpose, feedback }: ModelSpan): boolean =>
  message !== undefined && !purpose && !feedback && toolCallsOf(message).length === 0

function modelWords(call: ModelSpan): string {
  if (call.purpose === 'summary') return 'Summarize memory'
  if (call.status === 'failed') return 'The model failed'
  if (call.status !== 'completed') return 'Thinking'
  return isAnswer(call) ? 'Answered' : 'Thought'
}

/** A span as people name it: "Get order". */
export function spanWords(span: Span): string {
  if (span.kind === 'model') return modelWords(span)
  if (span.kind === 'approval') return 'Approval'
  if (stageNumberOf(span) !== undefined) return `Stage ${stageNumberOf(span)}: ${titleOf(span)}`
  if (span.kind === 'agent' && span.item) return `${span.item.number}. ${span.item.label || titleOf(span)}`
  return span.kind === 'agent' && span.handedBy ? `${titleOf(span)} took over` : titleOf(span)
}

/** The identifiers of a span, for the element that shows it. */
export const spanData = (span: Span) => ({ 'data-span': span.id, [`data-${span.kind}`]: span.name })

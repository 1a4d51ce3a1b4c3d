import type { Span } from '@baton/spec'
import { beforeIndexOf, stageNumberOf } from './span-place.ts'

const SPAN_LABELS: Record<Span['kind'], string> = {
  agent: 'Invoke Agent',
  model: 'Chat',
  tool: 'Execute Tool',
  approval: 'Approval',
}

export function spanLabel(span: Span): string {
  if (span.kind === 'model' && span.purpose === 'summary') return 'Summarize Memory'
  if (beforeIndexOf(span) !== undefined) return 'Before Step'
  if (stageNumberOf(span) !== undefined) return `Stage ${stageNumberOf(span)}`
  if (span.kind === 'agent' && span.handedBy) return 'Hand-off to'
  return span.kind === 'agent' && span.stages ? 'Run Sequence' : SPAN_LABELS[span.kind]
}

/** The name that follows a span's label. A model call and an approval go by their label alone. */
export const spanSubject = (span: Span): string => (span.kind === 'agent' || span.kind === 'tool' ? span.name : '')

export const spanTitle = (span: Span): string => `${spanLabel(span)} ${spanSubject(span)}`.trim()

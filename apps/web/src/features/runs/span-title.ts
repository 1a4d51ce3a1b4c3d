import type { Span } from '@baton/spec'

const SPAN_LABELS: Record<Span['kind'], string> = {
  agent: 'Invoke Agent',
  model: 'Chat',
  tool: 'Execute Tool',
  approval: 'Approval',
}

export const spanLabel = (span: Span): string =>
  span.kind === 'model' && span.purpose === 'summary' ? 'Summarize Memory' : SPAN_LABELS[span.kind]

/** The name that follows a span's label. A model call and an approval go by their label alone. */
export const spanSubject = (span: Span): string => (span.kind === 'agent' || span.kind === 'tool' ? span.name : '')

export const spanTitle = (span: Span): string => `${spanLabel(span)} ${spanSubject(span)}`.trim()

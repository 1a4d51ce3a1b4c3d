import type { Span } from '@baton/spec'

export const SPAN_COLORS: Record<Span['kind'], string> = {
  agent: 'bg-agent-solid',
  model: 'bg-model-solid',
  tool: 'bg-tool-solid',
  approval: 'bg-edge',
}

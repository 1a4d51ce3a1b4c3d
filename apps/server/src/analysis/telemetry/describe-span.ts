import { addUsage, type CalledModel, noUsage, type PaidResponse, type PresetName, type Span } from '@baton/spec'
import { type Attributes, SpanKind } from '@opentelemetry/api'
import { finishReasonOf } from './span-content.ts'

/** Where the conventions have a name of their own for a service. */
const WELL_KNOWN_PROVIDERS: Partial<Record<PresetName, string>> = {
  openai: 'openai',
  azure: 'azure.ai.openai',
  anthropic: 'anthropic',
  gemini: 'gcp.gemini',
  bedrock: 'aws.bedrock',
  mistral: 'mistral_ai',
}

export interface SpanDescription {
  name: string
  kind: SpanKind
  attributes: Attributes
}

const operation = (verb: string, subject: string, attributes: Attributes, kind = SpanKind.INTERNAL) => ({
  name: `${verb} ${subject}`,
  kind,
  attributes: { 'gen_ai.operation.name': verb, ...attributes },
})

export const describeAgent = (name: string, id?: string): SpanDescription =>
  operation('invoke_agent', name, { 'gen_ai.agent.name': name, 'gen_ai.agent.id': id })

/** A call of one model, with the tokens of `responses`. */
export function describeChat(
  model: CalledModel,
  responses: PaidResponse[],
  presets: Map<string, PresetName>,
): SpanDescription {
  const preset = presets.get(model.provider)
  const usage = responses.length > 0 ? responses.reduce((sum, { usage }) => addUsage(sum, usage), noUsage()) : undefined
  const attributes = {
    'gen_ai.provider.name': (preset && WELL_KNOWN_PROVIDERS[preset]) ?? model.provider,
    'gen_ai.request.model': model.name,
    'gen_ai.request.stream': true,
    'gen_ai.request.temperature': model.temperature,
    'gen_ai.request.top_p': model.topP,
    'gen_ai.request.max_tokens': model.maxTokens,
    'gen_ai.usage.input_tokens': usage?.inputTokens,
    'gen_ai.usage.output_tokens': usage?.outputTokens,
    'gen_ai.usage.cache_read.input_tokens': usage?.cachedTokens,
    'gen_ai.usage.cache_write.input_tokens': usage?.cacheWriteTokens,
    'gen_ai.usage.reasoning.output_tokens': usage?.reasoningTokens,
  }
  return operation('chat', model.name, attributes, SpanKind.CLIENT)
}

/** A span by the GenAI conventions, without content. Only model calls bear tokens, so that a sum counts them once. */
export function describeSpan(span: Span, responses: PaidResponse[], presets: Map<string, PresetName>): SpanDescription {
  switch (span.kind) {
    case 'agent':
      return describeAgent(span.name, span.agentId)
    case 'model': {
      const chat = describeChat(span.model, responses, presets)
      const finishReason = finishReasonOf(span)
      const attributes = {
        ...chat.attributes,
        'gen_ai.response.finish_reasons': finishReason ? [finishReason] : undefined,
        'baton.model.retries': span.retries.length || undefined,
        'baton.model.purpose': span.purpose,
      }
      return { ...chat, attributes }
    }
    case 'tool':
      return operation('execute_tool', span.name, {
        'gen_ai.tool.name': span.name,
        'gen_ai.tool.call.id': span.callId,
        'gen_ai.tool.type': 'function',
        'baton.tool.kind': span.toolKind,
      })
    case 'approval':
      return {
        name: `approval ${span.name}`,
        kind: SpanKind.INTERNAL,
        attributes: { 'baton.approval.id': span.approvalId, 'baton.approval.decision': span.decision?.decision },
      }
  }
}

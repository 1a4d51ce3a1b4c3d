import type { JsonSchema } from '@baton/spec'
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions'
import { inlineReferences } from '../../schemas/inline-references.ts'
import { strictSchema } from '../../schemas/strict-schema.ts'
import type { NamedModelSettings, Sending } from '../api.ts'
import { type Dialect, dialects } from './dialects.ts'
import { requestMessages } from './request-messages.ts'

const OTHER_TOKEN_FIELD = { max_tokens: 'max_completion_tokens', max_completion_tokens: 'max_tokens' }

const adaptSchema = (schema: JsonSchema, dialect: Dialect) =>
  dialect.inlineSchemas ? inlineReferences(schema) : schema

function sampling({ temperature, topP }: NamedModelSettings, dialect: Dialect) {
  if (temperature === undefined) return { top_p: topP }
  return {
    temperature: Math.min(temperature, dialect.maxTemperature ?? temperature),
    top_p: dialect.temperatureOrTopP ? undefined : topP,
  }
}

function responseFormat(answerType: JsonSchema | undefined, dialect: Dialect) {
  if (!answerType || dialect.responseFormat === 'none') return undefined
  if (dialect.responseFormat === 'schema') {
    return { type: 'json_schema' as const, json_schema: { name: 'answer', schema: adaptSchema(answerType, dialect) } }
  }
  const schema = strictSchema(answerType)
  return schema && { type: 'json_schema' as const, json_schema: { name: 'answer', schema, strict: true } }
}

/** The body of a streaming Chat Completions request. What is undefined here is not sent. */
export function requestBody({ provider, settings, request, variants }: Sending): ChatCompletionCreateParamsStreaming {
  const dialect = dialects[provider.preset]
  const { maxTokensField, streamOptions } = dialect
  const tools = request.tools.map(({ name, description, parameters }) => ({
    type: 'function' as const,
    function: { name, description, parameters: adaptSchema(parameters, dialect) },
  }))
  return {
    model: settings.name,
    messages: requestMessages(
      request,
      variants.includes('answer-after-tools') ? { ...dialect, answerAfterTools: true } : dialect,
    ),
    tools: tools.length > 0 ? tools : undefined,
    tool_choice: request.toolChoice,
    response_format: responseFormat(request.answerType, dialect),
    reasoning_effort: settings.reasoning,
    ...sampling(settings, dialect),
    [variants.includes('other-token-field') ? OTHER_TOKEN_FIELD[maxTokensField] : maxTokensField]: settings.maxTokens,
    stream: true,
    stream_options: streamOptions && !variants.includes('no-stream-options') ? { include_usage: true } : undefined,
  }
}

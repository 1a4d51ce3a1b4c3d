import type { JsonSchema, ModelRequest, ModelSettings } from '@baton/spec'
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions'
import type { Provider } from '../provider.ts'
import { type Dialect, dialects } from './dialects.ts'
import { inlineReferences } from './inline-references.ts'
import { requestMessages } from './request-messages.ts'
import { strictSchema } from './strict-schema.ts'

export type NamedModelSettings = ModelSettings & { name: string }

const adaptSchema = (schema: JsonSchema, dialect: Dialect) =>
  dialect.inlineSchemas ? inlineReferences(schema) : schema

function sampling({ name, temperature, topP }: NamedModelSettings, dialect: Dialect) {
  if (dialect.fixedSampling?.test(name)) return {}
  if (temperature === undefined) return { top_p: topP }
  return {
    temperature: Math.min(temperature, dialect.maxTemperature ?? temperature),
    top_p: dialect.temperatureOrTopP ? undefined : topP,
  }
}

function responseFormat({ answerType, tools }: ModelRequest, dialect: Dialect) {
  // Beside tools, a format makes many servers answer at once instead of calling them.
  if (answerType?.type !== 'object' || tools.length > 0 || dialect.responseFormat === 'none') return undefined
  if (dialect.responseFormat === 'schema') {
    return { type: 'json_schema' as const, json_schema: { name: 'answer', schema: adaptSchema(answerType, dialect) } }
  }
  const schema = strictSchema(inlineReferences(answerType))
  return schema && { type: 'json_schema' as const, json_schema: { name: 'answer', schema, strict: true } }
}

/** The body of a streaming Chat Completions request. What is undefined here is not sent. */
export function requestBody(
  request: ModelRequest,
  provider: Provider,
  settings: NamedModelSettings,
): ChatCompletionCreateParamsStreaming {
  const dialect = dialects[provider.preset]
  const tools = request.tools.map(({ name, description, parameters }) => ({
    type: 'function' as const,
    function: { name, description, parameters: adaptSchema(parameters, dialect) },
  }))
  return {
    model: settings.name,
    messages: requestMessages(request, provider),
    tools: tools.length > 0 ? tools : undefined,
    response_format: responseFormat(request, dialect),
    ...sampling(settings, dialect),
    [dialect.maxTokensField]: settings.maxTokens,
    stream: true,
    stream_options: dialect.streamOptions ? { include_usage: true } : undefined,
  }
}

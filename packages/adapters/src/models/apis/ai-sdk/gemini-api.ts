import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { isRecord, type JsonSchema, writeJson } from '@baton/spec'
import { seal } from '../../../sealed-numbers.ts'
import { inlineReferences } from '../../schemas/inline-references.ts'
import { mapSubschemas } from '../../schemas/map-subschemas.ts'
import { type Api, type Sending, THINKING_BUDGETS } from '../api.ts'
import { callOptions } from './call-options.ts'
import { keyOf, streamResponse } from './stream-response.ts'

const TYPING_KEYWORDS = ['type', 'anyOf', 'oneOf', 'allOf', 'enum', 'const', 'properties']
const ANY_VALUE = { anyOf: ['string', 'number', 'boolean', 'object'].map((type) => ({ type })) }

/** Gemini has no type for "anything", takes choices only among texts, and refuses most formats and a required field that is not described. */
function forGemini(schema: JsonSchema): JsonSchema {
  const {
    required,
    const: only,
    enum: choices = only === undefined ? undefined : [only],
    format,
    ...copy
  } = mapSubschemas(schema, forGemini)
  if (format === 'date-time') copy.format = format
  if (!TYPING_KEYWORDS.some((keyword) => keyword in schema)) Object.assign(copy, ANY_VALUE)
  const fields = isRecord(copy.properties) ? copy.properties : {}
  if (Array.isArray(required)) copy.required = required.filter((name) => Object.hasOwn(fields, name))
  if (!Array.isArray(choices)) return copy
  if (choices.every((choice) => choice && typeof choice === 'string')) return { type: 'string', ...copy, enum: choices }
  return { ...copy, description: `${copy.description ?? ''} One of ${writeJson(choices)}.`.trim() }
}

function thinkingOf({ settings: { reasoning }, variants }: Sending) {
  if (!reasoning) return undefined
  if (reasoning === 'none') return { thinkingBudget: 0 }
  const amount = variants.includes('thinking-budget')
    ? { thinkingBudget: THINKING_BUDGETS[reasoning] }
    : { thinkingLevel: reasoning }
  return { ...amount, includeThoughts: true }
}

/** Google's Gemini API. */
export const geminiApi: Api = (sending, exchange, call) => {
  const { provider, settings, request } = sending
  const google = createGoogleGenerativeAI({ baseURL: exchange.root, apiKey: keyOf(provider), fetch: exchange.fetch })
  const tools = request.tools.map((tool) => ({ ...tool, parameters: forGemini(inlineReferences(tool.parameters)) }))
  const options = seal(callOptions({ ...sending, request: { ...request, tools } }))
  const providerOptions = { google: { thinkingConfig: thinkingOf(sending) } }
  // The name becomes part of the path.
  const name = settings.name.replace(
    /^(models\/|tunedModels\/)?(.*)$/s,
    (_, folder = '', id) => folder + encodeURIComponent(id),
  )
  return streamResponse(google(name), { ...options, providerOptions }, { provider, exchange, call })
}

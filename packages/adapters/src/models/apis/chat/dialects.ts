import type { PresetName } from '@baton/spec'

/** How a service departs from the others in what it accepts. */
export interface Dialect {
  maxTokensField: 'max_tokens' | 'max_completion_tokens'
  /** Whether usage has to be asked for with `stream_options`. */
  streamOptions: boolean
  /** `strict` is OpenAI's strict mode, which is used where the type can be expressed in it. */
  responseFormat: 'strict' | 'schema' | 'none'
  maxTemperature?: number
  /** Refuses `top_p` beside a temperature. */
  temperatureOrTopP?: boolean
  /** Refuses a call id that is not nine letters or digits. */
  shortCallIds?: boolean
  /** Refuses `$defs` and `$ref`. */
  inlineSchemas?: boolean
  /** Refuses a user message right after a tool's result. */
  answerAfterTools?: boolean
}

const compatible: Dialect = { maxTokensField: 'max_tokens', streamOptions: true, responseFormat: 'schema' }

const openai: Dialect = {
  maxTokensField: 'max_completion_tokens',
  streamOptions: true,
  responseFormat: 'strict',
}

export const dialects: Record<PresetName, Dialect> = {
  openai,
  azure: openai,
  anthropic: {
    ...compatible,
    responseFormat: 'none',
    maxTemperature: 1,
    temperatureOrTopP: true,
  },
  gemini: { ...compatible, inlineSchemas: true },
  bedrock: compatible,
  openrouter: compatible,
  mistral: { ...compatible, streamOptions: false, maxTemperature: 1.5, shortCallIds: true, answerAfterTools: true },
  ollama: compatible,
  compatible,
}

import type { JsonSchema } from '../types/json-schema.ts'

export const DEFAULT_TIMEOUT_SECONDS = 30

export const NO_PARAMETERS: JsonSchema = { type: 'object', properties: {} }

import { checkArguments, isJsonNumber, isRecord, type JsonSchema, own } from '@baton/spec'
import { resolveReference } from '../schemas/resolve-reference.ts'
import { matchPattern } from './match-pattern.ts'
import { valueInText } from './value-in-text.ts'

/** Types can contain themselves and ask for long lists. Past these bounds only what is required is made, then nothing. */
const OPTIONAL_DEPTH = 4
const MAX_DEPTH = 64
const MAX_VALUES = 10_000
const MAX_CHARS = 100_000
/** How many ways through a type's alternatives are tried. */
const ATTEMPTS = 4

const FORMATS = {
  date: '2030-01-01',
  time: '12:00:00Z',
  'date-time': '2030-01-01T12:00:00Z',
  duration: 'P1D',
  email: 'someone@example.com',
  hostname: 'example.com',
  uri: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const recordOf = (value: unknown) => (isRecord(value) ? value : {})
const numberOf = (value: unknown, otherwise: number) => (isJsonNumber(value) ? Number(value) : otherwise)

function merge(a: JsonSchema, b: JsonSchema): JsonSchema {
  if (!(a.properties || a.required)) return { ...a, ...b }
  const properties = { ...recordOf(a.properties), ...recordOf(b.properties) }
  return { ...a, ...b, properties, required: [...listOf(a.required), ...listOf(b.required)] }
}

function typeOf(schema: JsonSchema): unknown {
  if (Array.isArray(schema.type)) return schema.type.find((type) => type !== 'null') ?? 'null'
  if (schema.type) return schema.type
  return schema.properties || schema.required ? 'object' : schema.items || schema.prefixItems ? 'array' : 'string'
}

function makeNumber(schema: JsonSchema, whole: boolean, variant: number): number {
  const low = Math.max(numberOf(schema.minimum, -Infinity), numberOf(schema.exclusiveMinimum, -Infinity))
  const high = Math.min(numberOf(schema.maximum, Infinity), numberOf(schema.exclusiveMaximum, Infinity))
  const step = numberOf(schema.multipleOf, 1)
  const fits = (n: number) =>
    n >= low && n <= high && n !== schema.exclusiveMinimum && n !== schema.exclusiveMaximum && (!whole || n % 1 === 0)
  const steps = [1, 2, Math.ceil(low / step), Math.floor(low / step) + 1].map((n) => n + variant)
  steps.push(Math.floor(high / step) - variant, Math.ceil(high / step) - 1 - variant)
  return steps.map((n) => n * step).find(fits) ?? (low + high) / 2
}

function makeString(schema: JsonSchema, text: string, variant: number): string {
  const formatted = own(FORMATS, String(schema.format))
  if (formatted) return formatted
  const minLength = Math.min(numberOf(schema.minLength, 0), MAX_CHARS)
  const characters = [...(variant ? `${variant} ${text}` : text)].slice(0, numberOf(schema.maxLength, Infinity))
  const plain = characters.join('') + '.'.repeat(Math.max(0, minLength - characters.length))
  const { pattern } = schema
  return typeof pattern === 'string' && checkArguments({ pattern }, plain) ? matchPattern(pattern, minLength) : plain
}

function attempt(root: JsonSchema, text: string, choice: number): unknown {
  let values = 0
  const choose = (options: unknown[], variant = 0) => options[(choice + variant) % options.length]

  /** `variant` tells the items of a list apart. */
  function make(type: unknown, depth: number, variant: number): unknown {
    if (depth > MAX_DEPTH || ++values > MAX_VALUES) return null
    const { $ref, allOf, anyOf, oneOf, ...schema } = recordOf(type)
    const parts = [
      ...(typeof $ref === 'string' ? [resolveReference(root, $ref)] : []),
      ...listOf(allOf),
      ...[anyOf, oneOf].filter(Array.isArray).map((options) => choose(options)),
    ].map((part) => (isRecord(part) && typeof part.$ref === 'string' ? withTarget(part, part.$ref) : recordOf(part)))
    if (parts.length > 0) return make(parts.reduce(merge, schema), depth + 1, variant)

    if ('const' in schema) return schema.const
    if (Array.isArray(schema.enum)) return choose(schema.enum, variant)
    const generous = depth < OPTIONAL_DEPTH && choice === 0
    const kind = typeOf(schema)
    if (kind === 'null' || (depth >= OPTIONAL_DEPTH && listOf(schema.type).includes('null'))) return null
    if (kind === 'boolean') return variant % 2 === 0
    if (kind === 'number' || kind === 'integer') return makeNumber(schema, kind === 'integer', variant)
    if (kind === 'array') {
      const first = listOf(schema.prefixItems)
      const wanted = Math.max(numberOf(schema.minItems, 0), first.length, generous ? 1 : 0)
      const length = Math.min(wanted, numberOf(schema.maxItems, Infinity), MAX_VALUES)
      return Array.from({ length }, (_, n) => make(first[n] ?? schema.items, depth + 1, schema.uniqueItems ? n : 0))
    }
    if (kind === 'object') {
      const properties = recordOf(schema.properties)
      const names = new Set([...(generous ? Object.keys(properties) : []), ...listOf(schema.required).map(String)])
      const fieldType = (name: string) => own(properties, name) ?? schema.additionalProperties
      const fieldValue = (name: string) => {
        const type = recordOf(fieldType(name))
        const said = variant === 0 ? valueInText(text, name, type.type) : undefined
        return said !== undefined && !checkArguments(type, said) ? said : make(type, depth + 1, variant)
      }
      return Object.fromEntries([...names].map((name) => [name, fieldValue(name)]))
    }
    return makeString(schema, text, variant)
  }

  const withTarget = ({ $ref, ...rest }: JsonSchema, reference: string) =>
    merge(resolveReference(root, reference) ?? {}, rest)

  return make(root, 0, 0)
}

/** A value of `type` whose free strings hold `text`, and whose IDs and numbers come from it. If none is found, a near miss, which the engine then reports. */
export function makeUpValue(type: JsonSchema, text: string): unknown {
  for (let choice = 0; choice < ATTEMPTS; choice++) {
    const value = attempt(type, text, choice)
    if (!checkArguments(type, value)) return value
  }
  return attempt(type, text, 0)
}

import type { ErrorObject } from 'ajv'
import { isExact, isExactAsText, isJsonNumber, isWhole } from '../json/exact-number.ts'
import { copyJson, holdsAny, parseJson } from '../json/json.ts'
import { isTooDeep } from '../limits.ts'
import { isRecord } from '../own.ts'
import { checkType, missesOf } from './check-value.ts'
import type { JsonSchema } from './json-schema.ts'

/** Unquoting a list can bring more quoted values to light. */
const MAX_ROUNDS = 4
/** A value that is wrong in more places is sent back as it is. */
const MAX_MISSES = 5_000

type Holder = Record<string, unknown>
type Mend = (holder: Holder, key: string, miss: ErrorObject) => boolean

/** The value of one of these types that a text spells, if it spells one exactly. */
function unquoted(text: string, types: unknown[]): unknown {
  if (types.includes('boolean') && /^(true|false)$/i.test(text.trim())) return text.trim().toLowerCase() === 'true'
  const value = parseJson(text)
  if (isJsonNumber(value))
    return types.includes('number') || (types.includes('integer') && isWhole(value)) ? value : undefined
  return types.includes(Array.isArray(value) ? 'array' : isRecord(value) && 'object') && !isTooDeep(value)
    ? value
    : undefined
}

const requote: Mend = (holder, key, { keyword, params }) => {
  const value = holder[key]
  const types = keyword === 'type' ? [params.type].flat() : []
  let meant: unknown
  if (params.allowedValues)
    meant = params.allowedValues.find((one: unknown) => isJsonNumber(one) && String(one) === value)
  else if (typeof value === 'string') meant = unquoted(value, types)
  // An ID that the model wrote as a number. A short fraction may have lost a zero.
  else if ((Number.isSafeInteger(value) || isExact(value)) && types.includes('string')) meant = String(value)
  if (meant !== undefined) holder[key] = meant
  return meant !== undefined
}

const unquoteExact: Mend = (holder, key, miss) => isExactAsText(holder[key]) && requote(holder, key, miss)

const leaveOutNull: Mend = (holder, key, { instancePath }) =>
  holder[key] === null && instancePath !== '' && !Array.isArray(holder) && delete holder[key]

function mendAt(root: Holder, miss: ErrorObject, mend: Mend): boolean {
  const keys = `value${miss.instancePath}`.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  const last = keys.pop() ?? ''
  const holder = keys.reduce<Holder | undefined>((above, key) => above?.[key] as Holder | undefined, root)
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, last) && mend(holder, last, miss)
}

function mended(type: JsonSchema, value: unknown, mends: Mend[]): unknown {
  let misses = checkType(type) ? [] : missesOf(type, value)
  if (misses.length === 0 || misses.length > MAX_MISSES) return value
  const root = { value: copyJson(value) }
  const mendAll = (mend: Mend) => misses.filter((miss) => mendAt(root, miss, mend)).length > 0
  for (let round = 0; round < MAX_ROUNDS && mends.some(mendAll); round++) {
    misses = missesOf(type, root.value)
  }
  return root.value
}

/**
 * What a model meant by a value that misses its type: "10" for the number 10, and null for a field that it leaves out.
 * A value that fits is returned as it is, so null stays where the type takes it. The result may still miss the type.
 */
export const fitValue = (type: JsonSchema, value: unknown): unknown =>
  // Quotes go first: with them mended, another branch of a union may fit, and take its nulls.
  mended(type, value, [requote, leaveOutNull])

/** Baton shows a long id as text. This makes such a text a number again where the type asks for one. */
export const fitShown = <T>(type: JsonSchema, value: T): T =>
  holdsAny(value, isExactAsText) ? (mended(type, value, [unquoteExact]) as T) : value

import { writeJson } from '../json/json.ts'
import { isRecord, own } from '../own.ts'

const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat())
const typesOf = ({ type }: Record<string, unknown>) => listOf(type).map((one) => (one === 'integer' ? 'number' : one))
const choicesOf = (type: Record<string, unknown>) =>
  ('const' in type ? [type.const] : listOf(type.enum)).map((choice) => writeJson(choice))
const areApart = (a: unknown[], b: unknown[]) => a.length > 0 && b.length > 0 && !a.some((one) => b.includes(one))

/** Keywords by which a record can have fields that its `properties` do not list. */
const OPENINGS = ['$ref', 'allOf', 'anyOf', 'oneOf', 'if', 'patternProperties', 'additionalProperties']

/** Why an answer that is written to the type `given` cannot be a `wanted` one. Undefined where it may be. */
export function typeConflict(given: unknown, wanted: unknown, at: string[] = []): string | undefined {
  if (!isRecord(given) || !isRecord(wanted)) return undefined
  const field = (...keys: unknown[]) => `"${[...at, ...keys].join('.')}"`
  const subject = at.length > 0 ? field() : 'the answer'
  if (areApart(typesOf(given), typesOf(wanted))) {
    return `${subject} is of type ${listOf(given.type).join(' or ')}, not ${listOf(wanted.type).join(' or ')}`
  }
  if (areApart(choicesOf(given), choicesOf(wanted))) return `${subject} has none of the wanted choices`

  const [has, needs] = [given, wanted].map(({ properties }) => (isRecord(properties) ? properties : undefined))
  const [sure, required] = [given, wanted].map((type) => listOf(type.required).map(String)) as [string[], string[]]
  const listsAll = has && !OPENINGS.some((keyword) => given[keyword])
  const missing = listsAll && required.find((name) => !own(has, name) && !sure.includes(name))
  if (missing) return `the answer has no field ${field(missing)}`
  const isClosed = wanted.additionalProperties === false && !wanted.patternProperties
  const surplus = isClosed && sure.find((name) => !own(needs, name))
  if (surplus) return `the answer has the field ${field(surplus)}, which is not allowed`
  for (const name of new Set([...required, ...sure])) {
    const conflict = typeConflict(own(has, name), own(needs, name), [...at, name])
    if (conflict) return conflict
  }
  return typeConflict(given.items, wanted.items, [...at, 'items'])
}

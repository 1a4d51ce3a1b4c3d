import { isExact, isRecord, type QueryStyle, writeJson } from '@baton/spec'

export type Pair = [name: string, value: string]

const SEPARATORS: Partial<Record<QueryStyle, string>> = { comma: ',', space: ' ', pipe: '|' }

export const asText = (value: unknown): string => (typeof value === 'string' ? value : writeJson(value))

/** A value as a query or a form has it. With no style, a list repeats its name and a record's fields go in brackets. */
export function queryPairs(name: string, value: unknown, style?: QueryStyle): Pair[] {
  if (value === undefined || value === null) return []
  if (style === 'json') return [[name, writeJson(value)]]
  if (typeof value !== 'object' || isExact(value)) return [[name, asText(value)]]
  const separator = style && SEPARATORS[style]
  if (separator) {
    const items: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat()
    return items.length > 0 ? [[name, items.map(asText).join(separator)]] : []
  }
  return Object.entries(value).flatMap(([key, child]) => {
    if (Array.isArray(value) && !isRecord(child)) return queryPairs(name, child)
    return queryPairs(style === 'flat' ? key : `${name}[${key}]`, child)
  })
}

import { unescape as unescapeUrl } from 'node:querystring'
import { isRecord, type JsonSchema, own } from '@baton/spec'

/** The subschema that a local `$ref` such as `#/$defs/order` points at. */
export function resolveReference(root: JsonSchema, reference: string): JsonSchema | undefined {
  const [start, ...steps] = reference.split('/')
  if (start !== '#') return undefined
  let target: unknown = root
  for (const step of steps) {
    const key = unescapeUrl(step).replaceAll('~1', '/').replaceAll('~0', '~')
    target = Array.isArray(target) ? target[Number(key)] : isRecord(target) ? own(target, key) : undefined
  }
  return isRecord(target) ? target : undefined
}

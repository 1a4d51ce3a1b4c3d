import { BatonError, isLongId, isRecord, mapLeaves, readJson, writeJson } from '@baton/spec'

function lostKind(part: unknown): string | undefined {
  if (typeof part === 'function') return 'function'
  if (part instanceof Map || part instanceof Set) return part.constructor.name
  const isSchema = isRecord(part) && '~standard' in part && Object.getPrototypeOf(part) !== Object.prototype
  return isSchema ? 'schema, where only a JSON Schema will do' : undefined
}

/** A copy as JSON keeps it. Throws for what JSON would drop without a word, such as an `approval` that is a function. */
export function asJson<T>(value: T, subject: string): T {
  const keep = (key: string, part: unknown) => {
    const lost = lostKind(part)
    if (lost) throw new Error(`${key ? `"${key}"` : 'it'} is a ${lost}`)
    return typeof part === 'bigint' ? null : part
  }
  try {
    // biome-ignore lint/style/noRestrictedGlobals: this pass only checks, and names a cycle
    JSON.stringify(value, keep)
    return readJson(writeJson(value) ?? 'null')
  } catch (error) {
    const [reason] = (error as Error).message.split('\n')
    throw new BatonError('not-json', `${subject} must be plain data that JSON can hold: ${reason}.`)
  }
}

/** A copy for the user's code, in which a whole number past 2^53 is a bigint. */
export const forCode = <T>(value: T): T => mapLeaves(value, (leaf) => (isLongId(leaf) ? BigInt(leaf.value) : leaf)) as T

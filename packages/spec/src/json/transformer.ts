import { isRecord } from '../own.ts'
import { isExact } from './exact-number.ts'
import { holdsAny, readJson, writeJson } from './json.ts'

/** For tRPC, which uses the runtime's own JSON. Data with an exact number travels as one text. */
export const exactTransformer = {
  serialize: (data: unknown): unknown => (holdsAny(data, isExact) ? { $json: writeJson(data) } : data),
  deserialize: (data: unknown): unknown =>
    isRecord(data) && typeof data.$json === 'string' ? readJson(data.$json) : data,
}

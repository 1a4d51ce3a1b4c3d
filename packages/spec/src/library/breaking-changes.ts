import { TYPE_LABELS } from '../diff/field-words.ts'
import { sameData } from '../diff/same-data.ts'
import { isRecord, own } from '../own.ts'
import type { Bundle } from './bundle.ts'

const ANNOTATIONS = new Set(['description', 'title', 'examples', '$comment'])
const SETS = new Set(['required', 'enum'])

/** A type without what only explains it. Under `properties`, the keys are names of fields. */
function shapeOf(type: unknown, key = ''): unknown {
  if (Array.isArray(type)) return SETS.has(key) ? [...type].sort() : type.map((item) => shapeOf(item))
  if (!isRecord(type)) return type
  const areNames = key === 'properties'
  const kept = Object.entries(type).filter(([inner]) => areNames || !ANNOTATIONS.has(inner))
  return Object.fromEntries(kept.map(([inner, value]) => [inner, shapeOf(value, areNames ? '' : inner)]))
}

/** What the agents made from one version, and their callers, cannot rely on in another. One sentence each. */
export function breakingChanges(earlier: Bundle, later: Bundle): string[] {
  const [before = {}, after = {}] = [earlier, later].map(({ definitions, name }) => own(definitions, name))
  const found: string[] = []
  for (const [name, param] of Object.entries(after.params ?? {})) {
    const was = own(before.params, name)
    if (param.default == null && !was) found.push(`There is a new required parameter, ${name}.`)
    if (param.default == null && was?.default != null) found.push(`The parameter ${name} is now required.`)
    if (was && was.type !== param.type) {
      found.push(`The parameter ${name} changes from ${TYPE_LABELS[was.type]} to ${TYPE_LABELS[param.type]}.`)
    }
  }
  for (const name of Object.keys(before.params ?? {})) {
    if (!own(after.params, name)) found.push(`The parameter ${name} is removed.`)
  }
  if (!sameData(shapeOf(before.responseType), shapeOf(after.responseType))) found.push('It has another response type.')
  return found
}

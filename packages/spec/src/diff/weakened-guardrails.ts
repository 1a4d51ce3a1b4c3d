import type { Project } from '../document/project.ts'
import { listNames } from '../edits/named-records.ts'
import { actionOf, placesOf } from '../guardrails/guardrail.ts'
import type { Guardrail } from '../guardrails/guardrail-schema.ts'
import { DETECTOR_WORDS, PLACE_WORDS } from '../guardrails/guardrail-words.ts'
import { pairUp } from './pair-up.ts'
import { sameData } from './same-data.ts'

function missingFrom<T>(list: readonly T[] = [], items: readonly T[] = []): T[] {
  const present = new Set(list)
  return items.filter((item) => !present.has(item))
}

/** Whether another pattern, criterion or judge finds less cannot be known, so each change counts. */
function* losses(was: Guardrail, is: Guardrail): Generator<string> {
  const detectors = missingFrom(is.detect, was.detect).map((name) => DETECTOR_WORDS[name])
  if (detectors.length > 0) yield `will no longer look for ${listNames(detectors)}`
  const countries = is.detect?.includes('phone') ? missingFrom(is.countries, was.countries) : []
  if (countries.length > 0) yield `will find fewer phone numbers of ${listNames(countries)}`
  const words = missingFrom(is.words, was.words).length
  if (words > 0) yield `will no longer look for ${words} of its words`
  for (const key of ['pattern', 'criterion'] as const) {
    if (was[key] !== undefined && was[key] !== is[key]) yield `will have ${is[key] ? 'another' : 'no'} ${key}`
  }
  if (was.criterion && is.criterion && !sameData(was.model ?? {}, is.model ?? {}))
    yield 'will be judged by another model'
  const places = missingFrom(placesOf(is), placesOf(was)).map((place) => PLACE_WORDS[place])
  if (places.length > 0) yield `will no longer look in ${listNames(places)}`
  if (actionOf(was) === 'block' && actionOf(is) === 'mask') yield 'will mask, and no longer block'
  if (missingFrom(was.except, is.except).length > 0) yield 'has new exceptions'
}

/** What the guardrails `after` may let through that those `before` did not, as sentences. */
export function weakenedGuardrails(before: Project['guardrails'], after: Project['guardrails']): string[] {
  const older = Object.entries(before ?? {})
  const successors = pairUp(
    older,
    Object.entries(after ?? {}),
    ([name], [newName]) => name === newName,
    ([, was], [, is]) => losses(was, is).next().done === true,
  )
  return older.flatMap((named) => {
    const [name, is] = successors.get(named) ?? []
    if (!is) return `The guardrail ${named[0]} is removed.`
    return [...losses(named[1], is)].map((loss) => `The guardrail ${name} ${loss}.`)
  })
}

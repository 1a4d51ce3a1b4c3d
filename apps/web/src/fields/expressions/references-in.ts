import { type KnownNames, own, referenceTo, type ValueType } from '@baton/spec'

/** Every name that is known, as an expression writes it, with its type if that is known too. */
export function referencesIn(names: KnownNames): Map<string, ValueType | undefined> {
  const references = (['vars', 'args', 'result', 'params'] as const).flatMap(
    (scope) => names[scope]?.map((name) => referenceTo(scope, name)) ?? [],
  )
  return new Map(references.map((reference) => [reference, own(names.types, reference)]))
}

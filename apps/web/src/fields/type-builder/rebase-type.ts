import { sameData } from '@baton/spec'
import { rebaseText } from '../../base/ui/text-changes.ts'
import { isBlank, newType, type TypeField, type TypeNode } from './type-node.ts'

const pick = <T>(base: T, mine: T, theirs: T): T => (sameData(base, mine) ? theirs : mine)

/** The field of `others` that is `field` of `fields`: the one of its name, or else the new name in its place. */
function counterpart(field: TypeField, fields: TypeField[], others: TypeField[]): TypeField | undefined {
  const inPlace = others[fields.indexOf(field)]
  const isRenamed = inPlace && !fields.some(({ name }) => name === inPlace.name)
  return others.find(({ name }) => name === field.name) ?? (isRenamed ? inPlace : undefined)
}

function rebaseFields(base: TypeField[], mine: TypeField[], theirs: TypeField[]): TypeField[] {
  const filled = mine.filter((field) => !isBlank(field))
  const kept = mine.flatMap((field): TypeField[] => {
    const old = isBlank(field) ? undefined : counterpart(field, filled, base)
    if (!old) return [field]
    const now = counterpart(old, base, theirs)
    if (!now) return []
    const type = rebaseType(old.type, field.type, now.type) ?? field.type
    return [
      { name: pick(old.name, field.name, now.name), optional: pick(old.optional, field.optional, now.optional), type },
    ]
  })
  const added = theirs.filter(
    (field) => !counterpart(field, theirs, base) && !kept.some(({ name }) => name === field.name),
  )
  return [...kept, ...added]
}

function rebaseChoices(base: string[], mine: string[], theirs: string[]): string[] {
  if (sameData(base, mine.filter(Boolean))) return [...theirs, ...mine.filter((choice) => !choice)]
  const kept = mine.filter((choice) => theirs.includes(choice) || !base.includes(choice))
  return [...kept, ...theirs.filter((choice) => !base.includes(choice) && !mine.includes(choice))]
}

/** Carries what the builder holds beyond `base`, such as a blank row or a Choice without choices, over to `theirs`. */
export function rebaseType(
  base: TypeNode | undefined,
  mine: TypeNode | undefined,
  theirs: TypeNode | undefined,
): TypeNode | undefined {
  if (!mine || !theirs) return base || !mine ? theirs : mine
  const old = base ?? newType(theirs.kind)
  return {
    kind: pick(old.kind, mine.kind, theirs.kind),
    description: rebaseText(old.description, mine.description, theirs.description),
    choices: rebaseChoices(old.choices, mine.choices, theirs.choices),
    item: rebaseType(old.item, mine.item, theirs.item),
    fields: rebaseFields(old.fields, mine.fields, theirs.fields),
    source: theirs.source,
  }
}

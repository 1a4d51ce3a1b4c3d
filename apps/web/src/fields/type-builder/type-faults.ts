import { isBlank, itemOf, type TypeField, type TypeNode } from './type-node.ts'

export function fieldNameFault(field: TypeField, siblings: TypeField[]): string | undefined {
  if (isBlank(field)) return undefined
  if (field.name === '') return 'Give this field a name.'
  if (field.name === '__proto__') return 'A field cannot be named "__proto__". Choose another name.'
  const isRepeat = siblings.find((sibling) => sibling.name === field.name) !== field
  return isRepeat ? `There is a field named "${field.name}" already. Choose another name.` : undefined
}

export function choicesFault(choices: string[]): string | undefined {
  const filled = choices.filter(Boolean)
  if (filled.length === 0) return 'Enter at least one choice.'
  const repeat = filled.find((choice, index) => filled.indexOf(choice) < index)
  return repeat && `"${repeat}" is listed twice. Remove one.`
}

/** Why the node cannot be written as a schema yet, if it cannot. */
export function firstFault(node: TypeNode): string | undefined {
  if (node.kind === 'choice') return choicesFault(node.choices)
  if (node.kind === 'list') return firstFault(itemOf(node))
  if (node.kind !== 'record') return undefined
  return node.fields.map((field) => fieldNameFault(field, node.fields) ?? firstFault(field.type)).find(Boolean)
}

import type { JsonSchema } from '@baton/spec'

export const TYPE_KINDS = {
  text: { label: 'Text', jsonType: 'string' },
  number: { label: 'Number', jsonType: 'number' },
  integer: { label: 'Whole number', jsonType: 'integer' },
  boolean: { label: 'Yes/No', jsonType: 'boolean' },
  choice: { label: 'Choice', jsonType: 'string' },
  list: { label: 'List', jsonType: 'array' },
  record: { label: 'Record', jsonType: 'object' },
  file: { label: 'File', jsonType: 'string' },
} as const

export type TypeKind = keyof typeof TYPE_KINDS

/** A type as the builder edits it. The parts of other kinds are kept, so that trying another kind loses nothing. */
export interface TypeNode {
  kind: TypeKind
  description: string
  choices: string[]
  /** What a list holds; text if absent. */
  item?: TypeNode
  fields: TypeField[]
  /** The schema that this was read from. It supplies the order of keys, and the keywords that the builder lacks. */
  source?: { kind: TypeKind; schema: JsonSchema }
}

export interface TypeField {
  name: string
  optional: boolean
  type: TypeNode
}

export const newType = (kind: TypeKind): TypeNode => ({ kind, description: '', choices: [], fields: [] })

export const newField = (): TypeField => ({ name: '', optional: false, type: newType('text') })

export const itemOf = (list: TypeNode): TypeNode => list.item ?? newType('text')

/** A row that was added and not yet filled in. It is no part of the type, and no mistake. */
export const isBlank = ({ name, type }: TypeField): boolean =>
  name === '' && type.kind === 'text' && type.description === '' && !type.source

/** Changes the kind, and gives a record or a choice its first row to fill in. */
export function withKind(type: TypeNode, kind: TypeKind): TypeNode {
  return {
    ...type,
    kind,
    choices: kind === 'choice' && type.choices.length === 0 ? [''] : type.choices,
    fields: kind === 'record' && type.fields.length === 0 ? [newField()] : type.fields,
  }
}

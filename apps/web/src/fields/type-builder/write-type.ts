import type { JsonSchema } from '@baton/spec'
import { isBlank, itemOf, TYPE_KINDS, type TypeKind, type TypeNode } from './type-node.ts'

/** Keywords that hold for a value of any type. The rest, such as `minLength` or `default`, go when the type changes. */
const TYPELESS_KEYWORDS = ['$schema', '$id', '$anchor', '$defs', '$comment', 'definitions', 'title']

const SHOWN_KEYWORDS: Partial<Record<TypeKind, string[]>> = {
  choice: ['enum'],
  file: ['format'],
  list: ['items'],
  record: ['properties', 'required'],
}

const familyOf = (kind: TypeKind) =>
  kind === 'file' ? kind : TYPE_KINDS[kind === 'integer' ? 'number' : kind].jsonType

function inherited({ kind, source }: TypeNode): JsonSchema {
  if (!source) return {}
  if (source.kind === kind) return { ...source.schema }
  const stays = (keyword: string) =>
    familyOf(source.kind) === familyOf(kind) ? keyword !== 'enum' : TYPELESS_KEYWORDS.includes(keyword)
  return Object.fromEntries(Object.entries(source.schema).filter(([keyword]) => stays(keyword)))
}

/** The keywords that `writeType` keeps on this node, though the builder has no control for them. */
export function hiddenKeywords(node: TypeNode): string[] {
  const shown = ['type', 'description', ...(SHOWN_KEYWORDS[node.kind] ?? [])]
  return Object.keys(inherited(node)).filter((keyword) => !shown.includes(keyword))
}

function writeFields(node: TypeNode, schema: JsonSchema): void {
  const fields = node.fields.filter((field) => !isBlank(field))
  if (fields.length > 0 || schema.properties) {
    schema.properties = Object.fromEntries(fields.map(({ name, type }) => [name, writeType(type)]))
  }
  const required = fields.filter((field) => !field.optional).map((field) => field.name)
  const before = schema.required
  const unchanged =
    Array.isArray(before) && before.length === required.length && required.every((name) => before.includes(name))
  if (unchanged) return
  if (required.length > 0) schema.required = required
  else delete schema.required
}

/** The schema for a node in which `firstFault` finds nothing. */
export function writeType(node: TypeNode): JsonSchema {
  const schema = inherited(node)
  if (node.kind !== node.source?.kind) schema.type = TYPE_KINDS[node.kind].jsonType
  if (node.description) schema.description = node.description
  else if (schema.description) delete schema.description

  if (node.kind === 'choice') schema.enum = node.choices.filter(Boolean)
  if (node.kind === 'file') schema.format = 'binary'
  if (node.kind === 'list') schema.items = writeType(itemOf(node))
  if (node.kind === 'record') writeFields(node, schema)
  return schema
}

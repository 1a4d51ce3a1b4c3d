import { isRecord, own } from '../own.ts'
import type { JsonSchema } from '../types/json-schema.ts'

type Values = Record<string, unknown>

const propertiesOf = (type: unknown): Values => (isRecord(type) && isRecord(type.properties) ? type.properties : {})

/** The dotted name of every argument and nested field that can be bound. */
export function argumentNames(type: unknown): string[] {
  return Object.entries(propertiesOf(type)).flatMap(([name, field]) => [
    name,
    ...argumentNames(field).map((inner) => `${name}.${inner}`),
  ])
}

/** Whether a dotted name can be bound. The fields of a record that lists none can have any name. */
export function hasArgument(type: unknown, name: string): boolean {
  const names = argumentNames(type)
  const holder = names.findLast((known) => name.startsWith(`${known}.`))
  return names.includes(name) || (holder !== undefined && !names.some((known) => known.startsWith(`${holder}.`)))
}

/** Splits a dotted name into keys. A name that has a dot of its own, such as `filter.name`, stays whole. */
function keysOf(type: unknown, name: string): string[] {
  const properties = propertiesOf(type)
  if (own(properties, name)) return [name]
  const head = Object.keys(properties).find((key) => name.startsWith(`${key}.`))
  return head === undefined ? name.split('.') : [head, ...keysOf(properties[head], name.slice(head.length + 1))]
}

function withoutField(type: JsonSchema, [key = '', ...rest]: string[]): JsonSchema {
  const field = own(propertiesOf(type), key)
  if (field === undefined) return type
  const reduced = rest.length > 0 && isRecord(field) ? withoutField(field, rest) : undefined
  if (reduced && (reduced === field || Object.keys(propertiesOf(reduced)).length > 0)) {
    return { ...type, properties: { ...propertiesOf(type), [key]: reduced } }
  }
  const { [key]: _, ...properties } = propertiesOf(type)
  const required = Array.isArray(type.required) && { required: type.required.filter((name) => name !== key) }
  return { ...type, properties, ...required }
}

/** The parameters that are left to the model. A record all of whose fields are bound goes too. */
export function withoutInputs(parameters: JsonSchema, inputs: Values | undefined): JsonSchema {
  return Object.keys(inputs ?? {}).reduce((type, name) => withoutField(type, keysOf(parameters, name)), parameters)
}

function withField(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value
  const record = isRecord(holder) ? holder : {}
  return { ...record, [key]: withField(own(record, key), rest, value) }
}

/** The arguments with the bound values in place, over whatever the model wrote there. */
export function withInputs(parameters: JsonSchema, args: Values, bound: Values | undefined): Values {
  return Object.entries(bound ?? {}).reduce(
    (merged, [name, value]) => withField(merged, keysOf(parameters, name), value) as Values,
    args,
  )
}

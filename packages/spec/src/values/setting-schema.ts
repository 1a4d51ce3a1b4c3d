import * as z from 'zod'
import { isRecord, own } from '../own.ts'
import type { Path } from '../problem.ts'
import { VALUE_NAME } from './value-ref.ts'

const settings = new WeakSet<z.core.$ZodType>()

/**
 * Marks a schema of text as one that `{ env: NAME }` may stand for. It must accept a `valueRef`. Only `.optional()`
 * may follow: a refinement makes a new schema, which has no mark.
 */
export function asSetting(rules: z.ZodString): z.ZodString {
  // A copy with no parent, which zod would look for in the JSON Schema.
  const text = rules.clone(rules.def)
  const env = { type: 'string', pattern: VALUE_NAME.source }
  text._zod.toJSONSchema = () => ({
    anyOf: [
      { type: 'string' },
      { type: 'object', properties: { env }, required: ['env'], additionalProperties: false },
    ],
  })
  settings.add(text)
  return text
}

/** An address, a header's value or a trigger's setting. */
export const settingSchema = asSetting(z.string())

function partsOf(schema: z.core.$ZodType): readonly z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional) return [schema.unwrap()]
  if (schema instanceof z.ZodUnion) return schema.options
  if (schema instanceof z.ZodArray) return [schema.element]
  if (schema instanceof z.ZodRecord) return [schema.valueType]
  return schema instanceof z.ZodObject ? Object.values(schema.shape) : []
}

const holders = new WeakMap<z.core.$ZodType, boolean>()

function holdsSettings(schema: z.core.$ZodType): boolean {
  const holds = holders.get(schema) ?? (settings.has(schema) || partsOf(schema).some(holdsSettings))
  holders.set(schema, holds)
  return holds
}

/** Gives what is to stand in a setting's place. In a list, that may be a list of items. */
type Replace = (setting: unknown, path: Path, schema: z.ZodString) => unknown

/**
 * Replaces the settings in some data, which need not fit its schema. What does not change is shared, so the result is
 * `data` itself if nothing does.
 */
export function mapSettings<T>(schema: z.core.$ZodType | undefined, data: T, replace: Replace, path: Path = []): T {
  if (!schema || data === undefined || !holdsSettings(schema)) return data
  if (settings.has(schema)) return replace(data, path, schema as z.ZodString) as T
  if (schema instanceof z.ZodOptional) return mapSettings(schema.unwrap(), data, replace, path)
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const key = schema.def.discriminator
    const fits = (option: z.ZodObject) => isRecord(data) && option.shape[key]._zod.values.has(data[key])
    return mapSettings((schema.options as z.ZodObject[]).find(fits), data, replace, path)
  }
  if (schema instanceof z.ZodUnion) {
    return schema.options.reduce((mapped, option) => mapSettings(option, mapped, replace, path), data)
  }
  if (schema instanceof z.ZodArray && Array.isArray(data)) {
    const items = data.map((item, index) => mapSettings(schema.element, item, replace, [...path, index]))
    if (items.every((item, index) => item === data[index])) return data
    return items.flatMap((item, index) => (item === data[index] ? [item] : item)) as T
  }
  if (!isRecord(data) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return data
  let copy: Record<string, unknown> | undefined
  for (const [key, value] of Object.entries(data)) {
    const inner = schema instanceof z.ZodRecord ? schema.valueType : own(schema.shape, key)
    const mapped = mapSettings(inner, value, replace, [...path, key])
    if (mapped === value) continue
    copy ??= { ...data }
    copy[key] = mapped
  }
  return (copy ?? data) as T
}

/** An id of digits, which YAML reads as a number unless it is quoted. */
export const digitsSchema = z.union([settingSchema, z.int()])

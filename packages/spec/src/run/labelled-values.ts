import { nameInWords } from '../document/titles.ts'
import { writeJson } from '../json/json.ts'
import { isRecord, own } from '../own.ts'
import { oneLine, visible } from './visible-text.ts'

/** An argument as a person reads it. Both are plain text, and the value may have several lines. */
export interface LabelledValue {
  label: string
  value: string
}

const EMPTY = '—'

const partOf = (holder: unknown, key: string): unknown => (isRecord(holder) ? own(holder, key) : undefined)

const typeOfField = (type: unknown, name: string) => partOf(partOf(type, 'properties'), name)

/** What people call the field at `keys` inside a value of this type: its `title`, or else its name in words. */
export function fieldLabel(type: unknown, ...keys: string[]): string {
  const title = partOf(keys.reduce(typeOfField, type), 'title')
  const name = keys.at(-1) ?? ''
  return (typeof title === 'string' && oneLine(title)) || oneLine(nameInWords(name)) || writeJson(name)
}

const indented = (text: string, by: number) => text.replaceAll('\n', `\n${' '.repeat(by)}`)

/** A label and its value. Later lines are indented, so that none can pass for another field. */
export const labelledLine = ({ label, value }: LabelledValue): string =>
  value.includes('\n') ? indented(`${label}:\n${value}`, 2) : `${label}: ${value}`

/** Any value as text with no JSON in it: a record as labelled lines, and a list as numbered ones. */
export function valueInWords(value: unknown, type?: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (typeof value === 'string') return value.trim() ? visible(value) : EMPTY
  if (Array.isArray(value)) {
    const items = value.map((item) => valueInWords(item, partOf(type, 'items')))
    if (items.length <= 1) return items[0] ?? EMPTY
    return items.map((item, index) => indented(`${index + 1}. ${item}`, `${index + 1}. `.length)).join('\n')
  }
  if (isRecord(value)) return fieldsIn(value, type).map(labelledLine).join('\n') || EMPTY
  return value === null || value === undefined ? EMPTY : writeJson(value)
}

const fieldsIn = (record: Record<string, unknown>, type: unknown): LabelledValue[] =>
  Object.entries(record).map(([name, value]) => ({
    label: fieldLabel(type, name),
    value: valueInWords(value, typeOfField(type, name)),
  }))

/** A call's arguments. An HTTP operation's `body` is a word of the API's, so its fields stand beside the others. */
export function labelledArguments(args: unknown, parameters?: unknown): LabelledValue[] {
  if (!isRecord(args)) return []
  const { body, ...others } = args
  const opens = isRecord(body) && Object.keys(body).every((name) => !Object.hasOwn(others, name))
  return opens
    ? [...fieldsIn(others, parameters), ...fieldsIn(body, typeOfField(parameters, 'body'))]
    : fieldsIn(args, parameters)
}

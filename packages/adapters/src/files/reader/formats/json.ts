import { readJson, writeJson } from '@baton/spec/json'
import { type Block, listOf, oneLine, Unreadable } from '../document.ts'
import type { FileRecord } from '../protocol.ts'

type Fields = Record<string, unknown>

/** A number with more digits than a double holds is an object too, but of a class. */
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype

const isRecordList = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.length > 0 && value.every(isFields)

function parsed(text: string): { value: unknown } | { reason: string } {
  try {
    return { value: readJson(text) }
  } catch (error) {
    return { reason: oneLine((error as Error).message) }
  }
}

/** One JSON value, or a list of those on each line. */
export function jsonValue(text: string): unknown {
  const whole = parsed(text)
  if ('value' in whole) return whole.value
  const lines = text.split('\n')
  if ('reason' in parsed(lines.find((line) => line.trim()) ?? ''))
    throw new Unreadable(`It is not valid JSON: ${whole.reason}.`)
  return lines.flatMap((line, index) => {
    if (!line.trim()) return []
    const each = parsed(line)
    if ('reason' in each) throw new Unreadable(`Line ${index + 1} is not valid JSON: ${each.reason}.`)
    return [each.value]
  })
}

/** The list that a file is, or holds under a key. `key` chooses among several. */
export function jsonRows(value: unknown, key?: string): Fields[] {
  if (Array.isArray(value)) {
    const odd = value.findIndex((item) => !isFields(item))
    if (odd >= 0) throw new Unreadable(`Item ${odd + 1} of its list is not an object, so it is not a row.`)
    return value
  }
  if (!isFields(value)) throw new Unreadable('It is not a list of objects.')
  const keys = Object.keys(value).filter((each) => isRecordList(value[each]))
  const chosen = key ?? (keys.length === 1 ? keys[0] : undefined)
  if (chosen !== undefined && Array.isArray(value[chosen])) return jsonRows(value[chosen])
  if (keys.length === 0) throw new Unreadable('It is one object, and not a list of objects.')
  throw new Unreadable(`Name the list to read: ${listOf(keys.map((each) => `"${each}"`))}.`)
}

/** The objects on a file's lines, or else the items of its list. */
export function jsonRecords(text: string): FileRecord[] {
  const value = jsonValue(text)
  const lineNumbers = text.split('\n').flatMap((line, index) => (line.trim() ? index + 1 : []))
  const holdsList = isFields(value) && Object.values(value).some(isRecordList)
  const items: unknown[] = Array.isArray(value) ? value : holdsList ? jsonRows(value) : [value]
  const isLines = !holdsList && !text.trimStart().startsWith('[')
  return items.map((item, index) => {
    const place = isLines ? `Line ${lineNumbers[index]}` : `Item ${index + 1}`
    if (!isFields(item)) throw new Unreadable(`${place} is not an object.`)
    return { place, fields: Object.entries(item) }
  })
}

/** Each value that is no object or list, with the keys that lead to it. */
function* leaves(value: unknown, path: string): Generator<[path: string, text: string]> {
  if (isFields(value)) {
    for (const [key, child] of Object.entries(value)) yield* leaves(child, path ? `${path}.${key}` : key)
  } else if (!Array.isArray(value)) {
    yield [path, typeof value === 'string' ? value : writeJson(value)]
  } else if (value.some((item) => isFields(item) || Array.isArray(item))) {
    for (const [index, item] of value.entries()) yield* leaves(item, `${path}[${index}]`)
  } else {
    yield [path, value.flatMap((item) => [...leaves(item, '')].map(([, text]) => text)).join(', ')]
  }
}

function recordBlock(value: unknown): Block {
  const all = [...leaves(value, '')]
  return { kind: 'table', columns: all.map(([path]) => path), rows: [all.map(([, text]) => text)] }
}

/** For passages: each record is a row of its own, and the keys above a list are its headings. */
export function* jsonBlocks(value: unknown, depth = 1): Generator<Block> {
  if (Array.isArray(value)) {
    for (const item of value) yield recordBlock(item)
    return
  }
  if (!isFields(value)) return yield recordBlock(value)
  const entries = Object.entries(value)
  const isNested = ([, child]: [string, unknown]) => isFields(child) || isRecordList(child)
  yield recordBlock(Object.fromEntries(entries.filter((entry) => !isNested(entry))))
  for (const [key, child] of entries.filter(isNested)) {
    yield { kind: 'heading', depth, text: key }
    yield* depth < 2 || Array.isArray(child) ? jsonBlocks(child, depth + 1) : [recordBlock(child)]
  }
}

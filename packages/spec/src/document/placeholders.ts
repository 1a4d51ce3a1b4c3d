import { writeJson } from '../json/json.ts'
import { isRecord, own } from '../own.ts'

/** A field of `item` is a table's column, which may be named anything. */
export const PLACEHOLDER = /\{\{\s*([a-z]+)((?<=\bitem)[.[][^{}\n]{0,200}[^{}\s]|(?:\.[\w-]+){0,16})\s*\}\}/g

const keysOf = (dotted: string): string[] =>
  dotted
    .replace(/\[["']?(.*?)["']?\]/g, (written, key, at) => (at === 0 || /^\[["']/.test(written) ? `.${key}` : written))
    .split('.')
    .slice(1)

/** The name in each `{{ scope.name }}`. */
export function findPlaceholders(text: string, scope: string): string[] {
  return placeholderPaths(text, scope).flatMap((keys) => keys.slice(0, 1))
}

/** The keys after `scope` in each of its placeholders. */
export const placeholderPaths = (text: string, scope: string): string[][] =>
  [...text.matchAll(PLACEHOLDER)].flatMap(([, found, dotted = '']) => (found === scope ? [keysOf(dotted)] : []))

/** The pieces of a text in order, with each placeholder as its scope and its keys. */
export function splitPlaceholders(text: string): (string | string[])[] {
  const pieces = text.split(PLACEHOLDER)
  // Each text is followed by the pattern's two groups.
  return pieces
    .map((piece, at) => (at % 3 === 1 ? [piece, ...keysOf(pieces[at + 1] ?? '')] : piece))
    .filter((_, at) => at % 3 !== 2)
}

const fieldOf = (holder: unknown, key: string): unknown =>
  isRecord(holder) || Array.isArray(holder) ? own(holder as Record<string, unknown>, key) : undefined

export const fieldAt = (holder: unknown, keys: string[]): unknown => keys.reduce(fieldOf, holder)

/**
 * Replaces each placeholder that starts with a key of `scopes`; a field that is missing gives no text. One pass, so an
 * inserted value is never scanned again. A scope that is a function gives the text itself, or undefined to leave it as written.
 */
export function fillPlaceholders(text: string, scopes: Record<string, unknown>): string {
  return text.replace(PLACEHOLDER, (written, scope: string, dotted: string) => {
    if (!Object.hasOwn(scopes, scope)) return written
    const holder = scopes[scope]
    if (typeof holder === 'function') return holder(keysOf(dotted)) ?? written
    const value = fieldAt(holder, keysOf(dotted)) ?? ''
    return typeof value === 'string' ? value : writeJson(value)
  })
}

export function renamePlaceholder(text: string, scope: string, from: string, to: string): string {
  return text.replace(PLACEHOLDER, (written, found: string, dotted: string) =>
    found === scope && keysOf(dotted)[0] === from ? written.replace(`.${from}`, `.${to}`) : written,
  )
}

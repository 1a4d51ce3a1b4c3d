import { writeJson } from '../json/json.ts'
import { isRecord, own } from '../own.ts'

export const PLACEHOLDER = /\{\{\s*([a-z]+)((?:\.[\w-]+){0,16})\s*\}\}/g

const keysOf = (dotted: string): string[] => dotted.split('.').slice(1)

/** The name in each `{{ scope.name }}`. */
export function findPlaceholders(text: string, scope: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, found, dotted = '']) =>
    found === scope ? keysOf(dotted).slice(0, 1) : [],
  )
}

const fieldOf = (holder: unknown, key: string): unknown =>
  isRecord(holder) || Array.isArray(holder) ? own(holder as Record<string, unknown>, key) : undefined

/**
 * Replaces each placeholder that starts with a key of `scopes`; a field that is missing gives no text. One pass, so an
 * inserted value is never scanned again. A scope that is a function gives the text itself, or undefined to leave it as written.
 */
export function fillPlaceholders(text: string, scopes: Record<string, unknown>): string {
  return text.replace(PLACEHOLDER, (written, scope: string, dotted: string) => {
    if (!Object.hasOwn(scopes, scope)) return written
    const holder = scopes[scope]
    if (typeof holder === 'function') return holder(keysOf(dotted)) ?? written
    const value = keysOf(dotted).reduce(fieldOf, holder) ?? ''
    return typeof value === 'string' ? value : writeJson(value)
  })
}

export function renamePlaceholder(text: string, scope: string, from: string, to: string): string {
  return text.replace(PLACEHOLDER, (written, found: string, dotted: string) =>
    found === scope && keysOf(dotted)[0] === from ? written.replace(`.${from}`, `.${to}`) : written,
  )
}

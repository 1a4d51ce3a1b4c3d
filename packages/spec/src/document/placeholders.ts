const PLACEHOLDER = /\{\{\s*(params|vars)\.(\w+)\s*\}\}/g

export interface Placeholder {
  scope: 'params' | 'vars'
  name: string
}

export function findPlaceholders(text: string): Placeholder[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, scope, name]) => ({ scope, name }) as Placeholder)
}

/** Replaces each placeholder for which `valueOf` has a value. One pass, so an inserted value is never scanned again. */
export function fillPlaceholders(text: string, valueFor: (placeholder: Placeholder) => unknown): string {
  return text.replace(PLACEHOLDER, (written, scope: Placeholder['scope'], name: string) => {
    const value = valueFor({ scope, name })
    if (value === undefined) return written
    return typeof value === 'string' ? value : JSON.stringify(value)
  })
}

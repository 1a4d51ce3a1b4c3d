import { readWithIdsAsText } from '../read-with-ids-as-text.ts'

/** An event's content: an object or a list if it is one in JSON, so that a task can name its fields. */
export function jsonOrText(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? readWithIdsAsText(text.trim()) : text
  } catch {
    return text
  }
}

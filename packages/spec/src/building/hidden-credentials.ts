import { isRecord, own } from '../own.ts'
import { looksRandom, namesCredential, replaceCredentials } from '../secrets/typed-credentials.ts'
import { valueNameOf } from '../values/value-ref.ts'
import { wrongChange } from './change-path.ts'

/** What a model is shown for a credential that somebody has typed in, in the place of a secret's name. */
export const HIDDEN = '(hidden)'

/** A text's later ones are numbered, so that each can be put back. */
const MARKS = /\(hidden(?:-(\d+))?\)/g

const CREDENTIAL_HEADER = /auth|key|token|secret|cookie|password|signature/i

/** Whether all of a text is a credential, by where it stands. */
function isCredential(text: string, path: string[]): boolean {
  const [holder = '', key = ''] = path.slice(-2)
  if (!text || valueNameOf(text)) return false
  if (holder === 'headers') return CREDENTIAL_HEADER.test(key) || looksRandom(text)
  if (holder === 'inputs') return namesCredential(key) && /^(["'])[^"']+\1$/.test(text)
  if (key === 'default') return namesCredential(holder)
  return path[0] === 'tests' && path.some((part) => part === 'context' || part === 'variables') && namesCredential(key)
}

function hideIn(text: string, path: string[]): { shown: string; hidden: string[] } {
  // A chat's picture is no secret, but would be thousands of tokens.
  const isPicture = path[0] === 'triggers' && path[2] === 'avatar' && text.startsWith('data:')
  if (isPicture || isCredential(text, path)) return { shown: HIDDEN, hidden: [text] }
  const hidden: string[] = []
  const shown = replaceCredentials(text, (value) => (hidden.push(value) > 1 ? `(hidden-${hidden.length})` : HIDDEN))
  return { shown, hidden }
}

type Change = (text: string, path: string[], beside: unknown) => string

/** `beside` is walked along with the value. */
function mapTexts(value: unknown, path: string[], change: Change, beside?: unknown): unknown {
  if (typeof value === 'string') return change(value, path, beside)
  const mapPart = (part: unknown, key: string) =>
    mapTexts(
      part,
      [...path, key],
      change,
      typeof beside === 'object' ? own(beside as Record<string, unknown>, key) : undefined,
    )
  if (Array.isArray(value)) return value.map((item, index) => mapPart(item, String(index)))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, mapPart(part, key)]))
}

/** What stands at `path` in a project, as a model may see it. */
export const hideCredentials = (value: unknown, path: string[]): unknown =>
  mapTexts(value, path, (text, place) => hideIn(text, place).shown)

function restoreIn(text: string, path: string[], current: unknown): string {
  const was = typeof current === 'string' ? current : ''
  if (!text.includes('(hidden')) return text
  const { hidden } = hideIn(was, path)
  return text.replace(MARKS, (mark, number = 1) => {
    const value = hidden[Number(number) - 1] ?? (was.includes(mark) ? mark : undefined)
    if (value !== undefined) return value
    throw wrongChange(
      `${path.join('.')} has ${mark}, which stands for a key and cannot be copied or moved. Name a secret in its place, or leave it out.`,
    )
  })
}

/** Puts the credentials back into a value that a model writes over `current`. Each stays in the text that it came from. */
export const restoreCredentials = (value: unknown, path: string[], current: unknown): unknown =>
  mapTexts(value, path, restoreIn, current)

import { fieldAt, splitPlaceholders } from '../document/placeholders.ts'
import { isJsonNumber } from '../json/exact-number.ts'
import { isRecord } from '../own.ts'
import { valueInWords } from './labelled-values.ts'
import type { ApprovalSpan } from './run-state.ts'
import { plainToolTitle } from './run-titles.ts'
import { ellipsize } from './shorten.ts'
import { oneLine } from './visible-text.ts'

/** Pieces of text, and between them the keys of each argument that an approver may still change. */
export type SummaryParts = (string | string[])[]

const VALUE_CHARS = 60

const isSimple = (value: unknown) => !isRecord(value) && !Array.isArray(value)

/**
 * A value inside a headline. One that is long or has several lines is cut and put in quotes that it cannot close, so the
 * builder's words around it stay in sight. Undefined if there is none, or for a number that would lose digits.
 */
function inHeadline(value: unknown): string | undefined {
  if (value === undefined || value === null || (typeof value === 'string' && !value.trim())) return undefined
  const text =
    Array.isArray(value) && value.length > 0 && value.every(isSimple)
      ? value.map((item) => valueInWords(item)).join(', ')
      : valueInWords(value).trim()
  const line = oneLine(text)
  if (line.length <= VALUE_CHARS && !text.includes('\n')) return line
  return isJsonNumber(value) ? undefined : `“${ellipsize(line, VALUE_CHARS).replace(/["“”„‟＂]/g, "'")}”`
}

/** Fills in all that is settled when a call asks. `scopes.args` holds only its bound inputs. Undefined if a value is missing. */
export function summaryParts(template: string, scopes: Record<string, unknown>): SummaryParts | undefined {
  const parts = splitPlaceholders(template).map((part) => {
    if (typeof part === 'string') return part
    const value = fieldAt(scopes, part)
    const isOpen = part[0] === 'args' && (value === undefined || isRecord(value))
    return isOpen ? part.slice(1) : inHeadline(value)
  })
  return parts.every((part) => part !== undefined) ? parts : undefined
}

/** Undefined if an argument that it names is missing. */
export function fillSummary(parts: SummaryParts | undefined, args: unknown): string | undefined {
  const texts = parts?.map((part) => (typeof part === 'string' ? part : inHeadline(fieldAt(args, part))))
  return !texts || texts.includes(undefined) ? undefined : oneLine(texts.join('')) || undefined
}

/** What an approval is called wherever it shows: its summary, or else its tool's title. */
export const headlineOf = ({ summary, title, name }: ApprovalSpan): string => summary ?? title ?? plainToolTitle(name)

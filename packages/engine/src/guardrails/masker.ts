import {
  actionOf,
  type GuardedPlace,
  type Guardrail,
  type GuardrailNote,
  isJsonNumber,
  isRecord,
  isTooDeep,
  parseJson,
  writeJson,
} from '@baton/spec'
import { type Finder, type Found, joinOverlaps, loadFinder } from './find/load-finder.ts'

export type NamedGuardrail = [name: string, guardrail: Guardrail]

const MASKS: Record<Found['what'], string> = {
  card: '[card number]',
  iban: '[IBAN]',
  email: '[email address]',
  phone: '[phone number]',
  secret: '[secret]',
  words: '[removed]',
  pattern: '[removed]',
}

/** A guardrail that needs no model, ready to look. */
export interface Seeker {
  name: string
  guardrail: Guardrail
  finder: Finder
  exceptions: Set<string>
  /** Why it cannot look. Its finder then takes every text whole. */
  fault?: string
}

const FINDS_ALL: Finder = {
  find: (text) => (text ? [{ start: 0, end: text.length, what: 'pattern' }] : []),
  unsettledFrom: () => 0,
}

const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s()\p{Pd}]/gu, '')

export const needsJudge = ([, guardrail]: NamedGuardrail): boolean => guardrail.criterion !== undefined

async function loadSeeker([name, guardrail]: NamedGuardrail): Promise<Seeker> {
  try {
    return { name, guardrail, finder: await loadFinder(guardrail), exceptions: new Set(guardrail.except?.map(bare)) }
  } catch (error) {
    const fault = `The check could not be made. ${(error as Error).message}`
    return { name, guardrail, finder: FINDS_ALL, exceptions: new Set(), fault }
  }
}

export const loadSeekers = (guardrails: NamedGuardrail[]): Promise<Seeker[]> =>
  Promise.all(guardrails.filter((entry) => !needsJudge(entry)).map(loadSeeker))

/** The part of `text` between two places, with masks in place of `ranges`, none of which may reach past `to`. */
export function withMasks(text: string, ranges: Found[], from = 0, to = text.length): string {
  let masked = ''
  let position = from
  for (const { start, end, what } of ranges) {
    masked += text.slice(position, start) + MASKS[what]
    position = end
  }
  return masked + text.slice(position, to)
}

const MAX_KEY_CHARS = 50

/** Masks what some guardrails find, those that block too, and keeps count of it. */
export class Masker {
  private readonly counts = new Map<Seeker, Record<string, number>>()
  /** How many things it has found so far. */
  total = 0

  constructor(readonly seekers: Seeker[]) {}

  /** `key` is what the text stands under. It tells a detector an order number from a card. */
  find(text: string, key?: string): Found[] {
    return joinOverlaps(this.seekers.flatMap((seeker) => this.findWith(seeker, text, key)))
  }

  text(text: string, key?: string): string {
    const whole = this.inJson(text) ?? text
    return withMasks(whole, this.find(whole, key))
  }

  /** A number in which something is found becomes text. */
  value<T>(value: T, key?: string): T {
    if (typeof value === 'string') return this.text(value, key) as T
    if (isJsonNumber(value)) {
      const masked = this.text(String(value), key)
      return masked === String(value) ? value : (masked as T)
    }
    if (Array.isArray(value)) return value.map((item) => this.value(item, key)) as T
    if (!isRecord(value)) return value
    const fields = new Map<string, unknown>()
    for (const [name, field] of Object.entries(value)) {
      const masked = this.text(name)
      fields.set(fields.has(masked) ? `${masked} ${fields.size + 1}` : masked, this.value(field, name))
    }
    return Object.fromEntries(fields) as T
  }

  notes(on: GuardedPlace, canBlock = true): GuardrailNote[] {
    return [...this.counts].map(([{ name, guardrail, fault }, found]) => ({
      guardrail: name,
      on,
      action: fault ? 'block' : canBlock ? actionOf(guardrail) : 'mask',
      ...(fault ? { reason: fault } : { found }),
    }))
  }

  /** JSON that came as text is masked value by value: its escapes hide nothing, and it stays JSON. */
  private inJson(text: string): string | undefined {
    const parsed = /^\s*[[{]/.test(text) && parseJson(text)
    if (!parsed || isTooDeep(parsed)) return undefined
    const before = this.total
    const masked = this.value(parsed)
    return this.total > before ? writeJson(masked) : undefined
  }

  private findWith(seeker: Seeker, text: string, key: string | undefined): Found[] {
    const { guardrail, finder, exceptions } = seeker
    const lead = key && guardrail.detect ? `${key.slice(-MAX_KEY_CHARS)}: ` : ''
    const found = finder
      .find(lead + text)
      .filter(({ end }) => end > lead.length)
      .map(({ start, end, what }) => ({ start: Math.max(0, start - lead.length), end: end - lead.length, what }))
      .filter(({ start, end }) => exceptions.size === 0 || !exceptions.has(bare(text.slice(start, end))))
    if (found.length === 0) return found
    const counts = this.counts.get(seeker) ?? {}
    for (const { what } of found) counts[what] = (counts[what] ?? 0) + 1
    this.counts.set(seeker, counts)
    this.total += found.length
    return found
  }
}

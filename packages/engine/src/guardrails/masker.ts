import {
  actionOf,
  type GuardedPlace,
  type Guardrail,
  type GuardrailNote,
  isJsonNumber,
  isRecord,
  isTooDeep,
  parseJson,
  splitFileName,
  UNCHECKED,
  writeJson,
} from '@baton/spec'
import type { Metered } from './find/detector.ts'
import { type Finder, type Found, joinOverlaps, loadFinder } from './find/load-finder.ts'
import { createMeter } from './meter.ts'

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

const LABELS = [...new Set(Object.values(MASKS))]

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

function faulty({ name, guardrail }: Pick<Seeker, 'name' | 'guardrail'>, error: unknown): Seeker {
  const fault = `${UNCHECKED} ${(error as Error).message}`
  return { name, guardrail, finder: FINDS_ALL, exceptions: new Set(), fault }
}

async function loadSeeker([name, guardrail]: NamedGuardrail): Promise<Seeker> {
  try {
    return { name, guardrail, finder: await loadFinder(guardrail), exceptions: new Set(guardrail.except?.map(bare)) }
  } catch (error) {
    return faulty({ name, guardrail }, error)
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

/** A text is masked again at each agent that it passes, and a list of words may well have "card" or "secret". */
function isInMask(text: string, { start, end }: Found): boolean {
  return LABELS.some((mask) => text.slice(Math.max(0, end - mask.length), start + mask.length).includes(mask))
}

/** One guardrail's part in the work of a masker. */
interface Search {
  seeker: Seeker
  metered: Metered
  counts?: Record<string, number>
}

/** Masks what some guardrails find, those that block too, and keeps count of it. */
export class Masker {
  private readonly searches: Search[]
  /** Each row of a table repeats them. */
  private readonly cleanKeys = new Set<string>()
  /** How many things it has found so far. */
  total = 0

  constructor(readonly seekers: Seeker[]) {
    this.searches = seekers.map((seeker) => ({ seeker, metered: createMeter() }))
  }

  /** `key` is what the text stands under. It tells a detector an order number from a card. */
  find(text: string, key?: string): Found[] {
    return joinOverlaps(this.searches.flatMap((search) => this.findWith(search, text, key)))
  }

  /** See `Finder`. */
  unsettledFrom(text: string): number {
    const starts = this.searches.map((search) =>
      attempt(search, (finder) => finder.unsettledFrom(text, search.metered)),
    )
    return Math.min(text.length, ...starts)
  }

  text(text: string, key?: string): string {
    const whole = this.inJson(text) ?? text
    return withMasks(whole, this.find(whole, key))
  }

  /** Its ending says how a file is read, so that stays. */
  fileName(name: string): string {
    const [stem, ending] = splitFileName(name)
    return this.text(stem) + ending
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
      const masked = this.cleanKeys.has(name) ? name : this.text(name)
      if (masked === name) this.cleanKeys.add(name)
      fields.set(fields.has(masked) ? `${masked} ${fields.size + 1}` : masked, this.value(field, name))
    }
    return Object.fromEntries(fields) as T
  }

  notes(on: GuardedPlace, canBlock = true): GuardrailNote[] {
    return this.searches.flatMap(({ seeker: { name, guardrail, fault }, counts }): GuardrailNote[] => {
      if (!counts) return []
      if (fault) return [{ guardrail: name, on, action: 'block', reason: fault }]
      return [{ guardrail: name, on, action: canBlock ? actionOf(guardrail) : 'mask', found: counts }]
    })
  }

  /** JSON that came as text is masked value by value: its escapes hide nothing, and it stays JSON. */
  private inJson(text: string): string | undefined {
    const parsed = /^\s*[[{]/.test(text) && parseJson(text)
    if (!parsed || isTooDeep(parsed)) return undefined
    const before = this.total
    const masked = this.value(parsed)
    return this.total > before ? writeJson(masked) : undefined
  }

  private findWith(search: Search, text: string, key: string | undefined): Found[] {
    const { guardrail, exceptions } = search.seeker
    const lead = key && guardrail.detect ? `${key.slice(-MAX_KEY_CHARS)}: ` : ''
    const found = attempt(search, (finder) => finder.find(lead + text, search.metered))
      .filter(({ end }) => end > lead.length)
      .map(({ start, end, what }) => ({ start: Math.max(0, start - lead.length), end: end - lead.length, what }))
      .filter((range) => !isInMask(text, range))
      .filter(({ start, end }) => exceptions.size === 0 || !exceptions.has(bare(text.slice(start, end))))
    for (const { what } of found) {
      search.counts ??= {}
      search.counts[what] = (search.counts[what] ?? 0) + 1
    }
    this.total += found.length
    return found
  }
}

/** A finder that fails once has failed for all the rest of its search. */
function attempt<T>(search: Search, look: (finder: Finder) => T): T {
  try {
    return look(search.seeker.finder)
  } catch (error) {
    search.seeker = faulty(search.seeker, error)
    return look(search.seeker.finder)
  }
}

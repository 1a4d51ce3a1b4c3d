import { type GuardrailNote, own } from '@baton/spec'
import { countOf } from './count-of.ts'

type Noun = [one: string, many?: string]

const MATCH: Noun = ['match', 'matches']
const NOUNS: Record<string, Noun> = {
  card: ['card number'],
  iban: ['IBAN'],
  email: ['email address', 'email addresses'],
  phone: ['phone number'],
  secret: ['secret'],
  words: ['listed word'],
}

/** What a guardrail found, as in "2 card numbers, 1 IBAN". */
export const foundInWords = (found: GuardrailNote['found'] = {}): string =>
  Object.entries(found)
    .map(([what, count]) => countOf(count, ...(own(NOUNS, what) ?? MATCH)))
    .join(', ')

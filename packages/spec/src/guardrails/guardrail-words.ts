import type { DetectorName, GuardedPlace } from './guardrail.ts'

/** As a sentence has them. */
export const DETECTOR_WORDS: Record<DetectorName, string> = {
  card: 'card numbers',
  iban: 'IBANs',
  email: 'email addresses',
  phone: 'phone numbers',
  secret: 'keys and passwords',
}

export const PLACE_WORDS: Record<GuardedPlace, string> = {
  input: 'customers’ messages',
  result: 'tools’ results',
  output: 'agents’ answers',
}

/** The keys that say what a guardrail looks for. It has exactly one. */
export const SOUGHT_KEYS = ['detect', 'words', 'pattern', 'criterion'] as const

export type SoughtKey = (typeof SOUGHT_KEYS)[number]

import type { Project } from '../document/project.ts'
import type { Guardrail } from './guardrail-schema.ts'

export const DETECTORS = ['card', 'iban', 'email', 'phone', 'secret'] as const

export type DetectorName = (typeof DETECTORS)[number]

/** The customer's message, what a tool returns, and what an agent writes. */
export const GUARDED_PLACES = ['input', 'result', 'output'] as const

export type GuardedPlace = (typeof GUARDED_PLACES)[number]

export const DEFAULT_BLOCK_MESSAGE = 'Sorry, I cannot help with that.'

/** The code of a step or a run that failed because a guardrail blocked it. */
export const BLOCKED = 'blocked'

/** How a note's reason begins if its guardrail blocked a text that it could not check. */
export const UNCHECKED = 'The check could not be made.'

export const blockWords = (guardrail: Guardrail | undefined): string =>
  guardrail?.message?.trim() || DEFAULT_BLOCK_MESSAGE

export const placesOf = ({ on }: Guardrail): readonly GuardedPlace[] => on ?? GUARDED_PLACES

/** What such a guardrail finds has no place in a run, whoever writes it. */
export const isEverywhere = (guardrail: Guardrail): boolean =>
  GUARDED_PLACES.every((place) => placesOf(guardrail).includes(place))

export const guardrailsOn = ({ guardrails = {} }: Project, place: GuardedPlace): [string, Guardrail][] =>
  Object.entries(guardrails).filter(([, guardrail]) => placesOf(guardrail).includes(place))

export const actionOf = ({ action, criterion }: Guardrail): 'mask' | 'block' =>
  criterion === undefined ? (action ?? 'mask') : 'block'

/** What one guardrail did to one text, for the trace. It never holds what was found. */
export interface GuardrailNote {
  guardrail: string
  on: GuardedPlace
  /** Only a judge's `pass` is noted. */
  action: 'mask' | 'block' | 'pass'
  /** How often each thing was found, by a detector's name, `words` or `pattern`. */
  found?: Record<string, number>
  /** The judge's reason, or why the check could not be made. */
  reason?: string
  /** It blocked because its judge gave no verdict. */
  isOutage?: true
}

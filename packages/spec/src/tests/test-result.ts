import type { RunFile } from '../run/run-files.ts'
import type { Expectations } from './test-case.ts'

export const MAX_REPEAT = 100

/** One expectation of one turn, held against what happened. */
export interface Check {
  /**
   * `run` is the expectation of every turn that it is answered, `approval` that the test can answer what it is asked,
   * and `customer` that a simulated customer comes to an end.
   */
  kind: keyof Expectations | 'run' | 'approval' | 'customer'
  outcome: 'passed' | 'failed' | 'not-judged'
  /** Goes on from "Expected". */
  expected: string
  actual: string
  /** The same two texts for screens, with titles in place of the names of tools and agents. */
  titled?: { expected: string; actual: string }
  /** The step of the trace that shows it. */
  spanId?: string
  /** The model whose verdict this is. */
  judgedBy?: string
  /** Set if it is of the whole conversation. It then stands with the last turn, and `runId` says where its step is. */
  isOverall?: true
  runId?: string
}

export interface TurnResult {
  /** Long texts are cut. The run has them whole. */
  message: string
  /** The model that wrote it, if the customer is simulated. */
  writtenBy?: string
  attachments?: RunFile[]
  reply?: string
  /** The first of those that the run made. */
  files?: RunFile[]
  /** Absent if the run could not start. */
  runId?: string
  checks: Check[]
}

/** One time through a test, in a conversation of its own. */
export interface Attempt {
  outcome: Check['outcome']
  /** Dry run stood in for a model. */
  simulated: boolean
  /** Why it says nothing about the team: a model was out of reach, or the judge or the customer failed at their part. */
  outage?: string
  durationMs: number
  /** It ends at the first turn that got no answer. */
  turns: TurnResult[]
}

/** How many attempts came out each way. `pending` ones have not ended, or never will. */
export type Tally = Record<Check['outcome'] | 'pending', number>

export function tallyOf(outcomes: (keyof Tally)[]): Tally {
  const tally = { passed: 0, failed: 0, 'not-judged': 0, pending: 0 }
  for (const outcome of outcomes) tally[outcome]++
  return tally
}

export const totalOf = (tally: Tally): number => Object.values(tally).reduce((sum, count) => sum + count)

/** The worst that is in it: a test passes only if every attempt does. */
export const outcomeOfTally = (tally: Tally): keyof Tally =>
  (['failed', 'pending', 'not-judged'] as const).find((outcome) => tally[outcome] > 0) ?? 'passed'

import type { Attempt } from '../tests/test-result.ts'
import { type Difference, differenceOf, type Interval, wilsonInterval } from './statistics.ts'

/** The share of a case's tries in which no check failed. */
export const scoreOf = (attempts: Pick<Attempt, 'outcome'>[]): number =>
  attempts.filter(({ outcome }) => outcome !== 'failed').length / attempts.length

export interface PassRate {
  /** From 0 to 1. */
  passRate: number
  interval: Interval
}

/** The tries of one case are not independent, so the interval counts each case once, however often it was tried. */
export function passRateOf(scores: number[]): PassRate {
  const passRate = scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : 0
  return { passRate, interval: wilsonInterval(passRate, scores.length) }
}

export interface ScoredCase {
  name: string
  scores: [before: number, after: number]
}

export interface ScoreComparison {
  variants: [PassRate, PassRate]
  improved: string[]
  regressed: string[]
  difference: Difference
}

export function compareScores(cases: ScoredCase[]): ScoreComparison {
  const improved = cases.flatMap(({ name, scores: [before, after] }) => (after > before ? name : []))
  const regressed = cases.flatMap(({ name, scores: [before, after] }) => (after < before ? name : []))
  return {
    variants: [passRateOf(cases.map(({ scores }) => scores[0])), passRateOf(cases.map(({ scores }) => scores[1]))],
    improved,
    regressed,
    difference: differenceOf({ better: improved.length, worse: regressed.length, cases: cases.length }),
  }
}

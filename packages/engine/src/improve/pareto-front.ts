import { type Candidate, type Search, sumOf } from './search-state.ts'

const scoreIn = ({ results }: Candidate, id: number) => results[id]?.score ?? 0

/** Whether `one` does at least as well as `other` on every case. */
export const covers = (one: Candidate, other: Candidate, cases: number[]): boolean =>
  cases.every((id) => scoreIn(one, id) >= scoreIn(other, id))

/**
 * The kept candidates that no other covers, each with the number of cases on which none does better. One that is worse
 * overall stays in, as it may hold the only answer to some case.
 */
export function paretoFront({ candidates, learning }: Search): { candidate: Candidate; leads: number }[] {
  const kept = candidates.filter(({ status }) => status === 'kept')
  const front = kept.filter((one) => !kept.some((other) => other !== one && covers(other, one, learning)))
  const leadsOn = (one: Candidate, id: number) => front.every((other) => scoreIn(one, id) >= scoreIn(other, id))
  return front.map((candidate) => ({ candidate, leads: learning.filter((id) => leadsOn(candidate, id)).length }))
}

/** Picks with a chance in proportion to `leads`. `drawn` is from 0 up to 1. */
export function pickByLeads<T extends { leads: number }>(options: T[], drawn: number): T | undefined {
  let rest = drawn * sumOf(options.map(({ leads }) => leads))
  for (const option of options) {
    rest -= option.leads
    if (rest < 0) return option
  }
  return options[0]
}

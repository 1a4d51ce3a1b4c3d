/** With fewer, there is not enough both to learn from and to hold out. */
export const MIN_IMPROVE_CASES = 4
/** Of more cases, Improve takes a sample. */
export const MAX_IMPROVE_CASES = 200
export const MAX_IMPROVE_BUDGET = 100_000

export const HELD_OUT_SHARE = 0.4
/** The most of a budget that goes on finding out how the team does as it is. */
export const MEASURING_SHARE = 1 / 3
/** What is kept back for the held-out cases, over what they are expected to take. */
export const RESERVE_MARGIN = 1.25

/** Roughly what a budget buys: how many of the cases are used, and how many changes can be tried on all that it learns from. */
export function whatBudgetBuys(budget: number, caseCount: number, callsPerCase: number) {
  const affordable = Math.max(MIN_IMPROVE_CASES, Math.floor((budget * MEASURING_SHARE) / callsPerCase))
  const cases = Math.min(caseCount, MAX_IMPROVE_CASES, affordable)
  const heldOut = Math.round(cases * HELD_OUT_SHARE)
  const left = budget - (cases + heldOut * RESERVE_MARGIN) * callsPerCase
  return { cases, heldOut, changes: Math.max(0, Math.floor(left / ((cases - heldOut) * callsPerCase + 1))) }
}

/** A round budget that uses every case, and tries about four changes. */
export const suggestBudget = (caseCount: number, callsPerCase: number): number =>
  Math.min(MAX_IMPROVE_BUDGET, Math.ceil((4 * Math.min(caseCount, MAX_IMPROVE_CASES) * callsPerCase + 10) / 50) * 50)

/** The `ending` of a search that a person stopped before its budget was spent. */
export const SEARCH_STOPPED = 'It was stopped.'

import { BatonError } from '@baton/spec'
import { HELD_OUT_SHARE, MEASURING_SHARE, MIN_IMPROVE_CASES, suggestBudget } from '@baton/spec/building'
import { type Lab, OutOfCalls } from './lab.ts'
import { forgetTraces, type Results, type Search, sumOf } from './search-state.ts'

export const idsOf = (results: Results): number[] => Object.keys(results).map(Number)

export const callsPerCase = (results: Results): number =>
  sumOf(Object.values(results).map(({ calls }) => calls)) / Math.max(1, idsOf(results).length)

export const enoughBudget = ({ caseCount, candidates: [{ results }] }: Search): string =>
  suggestBudget(caseCount, callsPerCase(results) || 4).toLocaleString('en')

/** Each kind of failure, and the passes, are shared out in the same proportion. Within a kind the order is the seed's. */
function split(search: Search): void {
  const [{ results }] = search.candidates
  const kindOf = (id: number) => (results[id]?.outcome === 'passed' ? '~' : (results[id]?.kind ?? ''))
  for (const id of idsOf(results)) if (results[id]?.outcome === 'unknown') delete results[id]
  const sorted = idsOf(results).sort((a, b) => Number(kindOf(a) > kindOf(b)) - Number(kindOf(a) < kindOf(b)))
  for (const [at, id] of sorted.entries()) {
    const result = results[id]
    if (result && Math.round((at + 1) * HELD_OUT_SHARE) > Math.round(at * HELD_OUT_SHARE)) {
      search.heldOut.before[id] = result
      delete results[id]
    }
  }
  forgetTraces(search.heldOut.before)
  search.learning = idsOf(results)
  search.heldOut.cases = idsOf(search.heldOut.before)
}

/** Runs the team as it is on as many cases as a share of the budget pays for, and splits those. */
export async function measure(lab: Lab): Promise<void> {
  const { search } = lab
  const [{ results }] = search.candidates
  const known = () => Object.values(results).filter(({ outcome }) => outcome !== 'unknown').length
  const goesOn = () => known() < MIN_IMPROVE_CASES || search.spent < search.budget * MEASURING_SHARE
  await lab.run([], [...search.cases.keys()], results, goesOn).catch((error) => {
    if (!(error instanceof OutOfCalls)) throw error
  })
  if (known() >= MIN_IMPROVE_CASES) return split(search)
  throw search.spent < search.budget
    ? new BatonError('model-failed', 'A model failed in so many cases that too few are left. Run the tests to see why.')
    : new BatonError(
        'small-budget',
        `A budget of ${search.budget} model calls does not pay for ${MIN_IMPROVE_CASES} cases. Give it about ${enoughBudget(search)}.`,
      )
}

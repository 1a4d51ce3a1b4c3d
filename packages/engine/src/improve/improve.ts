import { BatonError } from '@baton/spec'
import { RESERVE_MARGIN, SEARCH_STOPPED } from '@baton/spec/building'
import { type ImproveHost, Lab, OutOfCalls } from './lab.ts'
import { callsPerCase, enoughBudget, measure } from './measure.ts'
import { bestModels, searchModels } from './search-models.ts'
import { forgetTraces, type Search } from './search-state.ts'
import { bestWording, promisingWording, searchWording } from './search-wording.ts'

interface Signals {
  /** Breaks off, and rejects. The search can go on from what it has saved. */
  signal: AbortSignal
  /** Tries nothing more, but still judges the best so far on the held-out cases. */
  wrapUp?: AbortSignal
}

const NOT_FINISHED = 'It was not tried to the end.'

const bestOf = (search: Search) => (search.cheaper ? bestModels(search) : bestWording(search))

/** What the held-out cases may take. A mended team often makes more calls than the broken one. */
function reserveOf({ candidates, heldOut }: Search): number {
  const contenders = candidates.filter(({ status }) => status === 'kept' || status === 'trying')
  const most = Math.max(...contenders.map(({ results }) => callsPerCase(results)))
  return Math.ceil(heldOut.cases.length * most * RESERVE_MARGIN)
}

/** Says why it has ended. */
async function explore(lab: Lab): Promise<string> {
  const { search } = lab
  if (search.phase === 'measuring') {
    await measure(lab)
    search.phase = 'searching'
    await lab.save()
  }
  lab.limit = () => search.budget - reserveOf(search)
  return search.cheaper ? searchModels(lab, search.cheaper) : searchWording(lab)
}

function endingFor(error: unknown, search: Search, { signal, wrapUp }: Signals): string {
  signal.throwIfAborted()
  if (wrapUp?.aborted) return SEARCH_STOPPED
  if (error instanceof OutOfCalls) {
    const hasTried = search.candidates.slice(1).some(({ status }) => status !== 'trying')
    return hasTried
      ? 'The budget has no room for another try.'
      : `The budget is too small to try a change. Give it about ${enoughBudget(search)} calls.`
  }
  if (error instanceof BatonError && error.code === 'model-failed' && bestOf(search)) return error.message
  throw error
}

/** Ends a search where it stands. A held-out case that has not run counts as failed. */
export function closeSearch(search: Search, ending = search.ending): void {
  for (const candidate of search.candidates) {
    if (candidate.status === 'trying') Object.assign(candidate, { status: 'dropped', note: NOT_FINISHED })
    forgetTraces(candidate.results)
  }
  forgetTraces(search.heldOut.after)
  Object.assign(search, { phase: 'done', ending })
}

/**
 * Takes a search to its end, and changes it in place. The method follows GEPA (arXiv 2507.19457): reflect on traces, try
 * on a few cases and then on all, and keep a Pareto front. Only one candidate is ever run on the held-out cases.
 */
export async function improve(host: ImproveHost, search: Search, signals: Signals): Promise<void> {
  const { signal, wrapUp = signal } = signals
  const lab = new Lab(host, search, AbortSignal.any([signal, wrapUp]))
  if (search.phase === 'measuring' || search.phase === 'searching') {
    const ending = await explore(lab).catch((error) => endingFor(error, search, signals))
    const best = bestOf(search) ?? (search.cheaper ? undefined : promisingWording(search))
    if (best?.status === 'trying') Object.assign(best, { status: 'kept', note: NOT_FINISHED })
    closeSearch(search, ending)
    if (best) Object.assign(search, { phase: 'checking', chosen: search.candidates.indexOf(best) })
    await lab.save()
  }
  const chosen = search.phase === 'checking' && search.candidates[search.chosen ?? 0]
  if (!chosen) return
  lab.signal = signal
  lab.limit = () => search.budget
  await lab.run(chosen.edits, search.heldOut.cases, search.heldOut.after).catch((error) => {
    if (!(error instanceof OutOfCalls)) throw error
  })
  closeSearch(search)
  await lab.save()
}

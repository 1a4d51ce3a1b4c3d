import { compareScores, describeDifference, type Project, testTitle } from '@baton/spec'
import { type Candidate, passesOf, type Results, type Search } from './search-state.ts'

const countIn = (results: Results) => Object.keys(results).length

function doingOf({ phase, candidates, heldOut, learning, cheaper }: Search): string | undefined {
  if (phase === 'done') return undefined
  if (phase === 'measuring') return 'Running the cases on the team as it is'
  if (phase === 'checking') return `Judging the best on ${heldOut.cases.length} held-out cases`
  const trying = candidates.find(({ status }) => status === 'trying')
  if (!trying) return cheaper ? 'Choosing the next agent to try' : 'Reading the traces of the cases that fail'
  const isOnBatch = !cheaper && countIn(trying.results) <= trying.batch.length
  return `Trying on ${isOnBatch ? 'a few' : `all ${learning.length}`} cases: ${trying.title}`
}

function reportCandidate({ candidates, learning }: Search, candidate: Candidate) {
  const { title, reason, status, note, before, edits, results, parent } = candidate
  const text = edits.at(-1)?.value
  const tried = learning.filter((id) => results[id])
  return {
    title,
    reason,
    status,
    note,
    /** The number of the candidate that it builds on, or 0. */
    parent,
    text: typeof text === 'string' ? { before: before ?? '', after: text } : undefined,
    tried: tried.length,
    passed: passesOf(results, tried),
    /** Of the same cases, without its change. */
    passedBefore: passesOf(candidates[parent]?.results ?? {}, tried),
  }
}

/** The held-out cases on which the change has a verdict. */
const judgedCases = ({ heldOut: { cases, after } }: Search) =>
  cases.filter((id) => after[id] && after[id].outcome !== 'unknown')

function judge(project: Project, search: Search, chosen: Candidate) {
  const { cases, before, after } = search.heldOut
  const scored = (id: number) => ({
    name: testTitle(project, search.cases[id] ?? ''),
    scores: [passesOf(before, [id]), passesOf(after, [id])] as [number, number],
  })
  const comparison = compareScores(cases.map(scored))
  const passed = { before: passesOf(before, cases), after: passesOf(after, cases) }
  const ran = judgedCases(search)
  const isOffered = search.cheaper
    ? passed.after >= passed.before && ran.length === cases.length
    : passed.after > passed.before
  const { verdict } = comparison.difference
  const figures = [
    `${passed.after} of ${cases.length} held-out cases pass with the change, and ${passed.before} without.`,
    verdict === 'better' && 'That is beyond noise.',
    verdict === 'noise' && 'That is within noise.',
    ran.length < cases.length && `${cases.length - ran.length} could not be run with it, and count as failed.`,
  ]
  const chargesIn = (results: Results) => ran.flatMap((id) => results[id]?.charges ?? [])
  return {
    isOffered,
    edits: isOffered ? chosen.edits : [],
    figures: figures.filter(Boolean).join(' '),
    heldOut: {
      cases: cases.length,
      passed,
      ...comparison,
      detail: describeDifference(comparison.difference, 'case').detail,
    },
    /** What the team was charged for on the held-out cases. */
    charges: { before: chargesIn(before), after: chargesIn(after) },
  }
}

function resultOf(project: Project, search: Search) {
  const { candidates, chosen, cheaper, ending = '' } = search
  const best = chosen === undefined ? undefined : candidates[chosen]
  const nothing = {
    isOffered: false,
    headline: cheaper ? `Found no agent that does as well on ${cheaper.name}` : 'Found nothing better',
  }
  const noFigures = { edits: [], heldOut: undefined, charges: undefined }
  if (!best) return { ...nothing, ...noFigures, summary: ending }
  const { length: judgedCount } = judgedCases(search)
  if (judgedCount === 0) {
    const summary = 'No held-out case was run with it, so it is not offered.'
    return { ...nothing, ...noFigures, headline: 'Its best change was not judged', summary }
  }
  const { figures, ...judged } = judge(project, search, best)
  if (!judged.isOffered) {
    const lead =
      judgedCount < search.heldOut.cases.length
        ? 'Its best change was not judged to the end.'
        : 'Its best change held up on the cases that it learned from, but not on the others.'
    return { ...judged, ...nothing, summary: `${lead} ${figures}` }
  }
  const does = judged.heldOut.difference.verdict === 'better' ? 'does' : 'may do'
  const headline = cheaper ? `Does as well: ${best.title}` : `Found wording that ${does} better`
  return { ...judged, headline, summary: figures }
}

/** How a search stands, for people. It quotes no trace. */
export function reportSearch(project: Project, search: Search) {
  const { phase, budget, spent, cheaper, ending, learning, heldOut, candidates, chosen } = search
  const [{ results }, ...tried] = candidates
  return {
    phase,
    doing: doingOf(search),
    budget,
    spent,
    cheaper: cheaper?.name,
    cases: {
      all: search.caseCount,
      measured: countIn(results) + heldOut.cases.length,
      learning: learning.length,
      heldOut: heldOut.cases.length,
      /** Of those that it learns from, with the team as it is. */
      passed: passesOf(results, learning),
      heldOutPassed: passesOf(heldOut.before, heldOut.cases),
    },
    /** They are numbered from 1. */
    candidates: tried.map((candidate) => reportCandidate(search, candidate)),
    chosen,
    ending,
    result: phase === 'done' ? resultOf(project, search) : undefined,
  }
}

export type SearchReport = ReturnType<typeof reportSearch>

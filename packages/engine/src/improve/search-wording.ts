import { type Path, type Project, sameData, valueAt } from '@baton/spec'
import { MAX_REWRITTEN_CHARS, readRewrite, rewritePrompt } from './ask-rewrite.ts'
import { refusalOf } from './check-rewrite.ts'
import { type Lab, OutOfCalls } from './lab.ts'
import { callsPerCase } from './measure.ts'
import { covers, paretoFront, pickByLeads } from './pareto-front.ts'
import { type Candidate, draw, forgetTraces, passesOf, type Search, scoreOf } from './search-state.ts'
import { keyOf, wordingAt } from './wording.ts'

const BATCH_SIZE = 3
/** So many rewrites in a row that are not kept end the search. */
const MAX_FRUITLESS = 8

interface Target {
  path: Path
  /** How often it has been rewritten in vain. */
  tries: number
  weight: number
  /** The cases that blame it, each with its weightiest reason. */
  blamedBy: Map<number, { weight: number; reason: string }>
}

/** The texts that a candidate's failures blame, the likeliest first. Each rewrite that did not help makes one less likely. */
function targetsOf({ candidates, learning }: Search, parent: Candidate): Target[] {
  const targets = new Map<string, Target>()
  const fruitless = candidates.filter(({ status }) => status !== 'kept').map(({ edits }) => edits.at(-1)?.path)
  for (const id of learning) {
    for (const { path, weight, reason } of parent.results[id]?.evidence?.suspects ?? []) {
      const tries = fruitless.filter((tried) => sameData(tried, path)).length
      const target: Target = targets.get(keyOf(path)) ?? { path, tries, weight: 0, blamedBy: new Map() }
      targets.set(keyOf(path), target)
      target.weight += weight / 2 ** tries
      if (weight > (target.blamedBy.get(id)?.weight ?? 0)) target.blamedBy.set(id, { weight, reason })
    }
  }
  return [...targets.values()].sort((a, b) => b.weight - a.weight)
}

function joined(team: Project, path: Path, answer: string, adds: boolean): string {
  const { text, tool } = wordingAt(team, path)
  const isWhole = !adds || !answer || answer.includes(text.trim())
  const lead = tool ? `${text.trim().replace(/(?<=[\p{L}\p{N}])$/u, '.')} ` : `${text.trimEnd()}\n`
  // A block of YAML keeps its style only if it keeps its last line break.
  return `${isWhole ? '' : lead}${answer}${text.endsWith('\n') ? '\n' : ''}`
}

/** Has the writer rewrite one text from the traces of a few cases that blame it. A refused answer gets one more chance. */
async function reflect(lab: Lab, parent: Candidate, { path, tries, blamedBy }: Target): Promise<Candidate> {
  const { seed, candidates, learning } = lab.search
  const rank = (id: number) => (blamedBy.get(id)?.weight ?? 0) + draw(seed, `${candidates.length} ${id}`)
  const batch = [...blamedBy.keys()].sort((a, b) => rank(b) - rank(a)).slice(0, BATCH_SIZE)
  const evidence = batch.flatMap((id) => parent.results[id]?.evidence ?? [])
  const project = lab.teamWith(parent.edits)
  const cases = learning.map((id) => lab.caseOf(id))
  const { text: before, title } = wordingAt(project, path)
  async function write(adds: boolean, lastRefusal?: string) {
    const answer = readRewrite(await lab.ask(rewritePrompt({ project, path, evidence, adds, refusal: lastRefusal })))
    const text = joined(project, path, answer, adds)
    const isTried = candidates.some(
      (other) => candidates[other.parent] === parent && sameData(other.edits.at(-1), { path, value: text }),
    )
    return {
      text,
      refusal: isTried ? 'It has been tried already.' : refusalOf({ project, path, text, cases, evidence }),
    }
  }
  // To add a rule is the easier task, and cannot lose anything.
  const canAdd = Boolean(valueAt(project, path))
  const first = await write(canAdd && (before.length > MAX_REWRITTEN_CHARS || tries % 2 === 1))
  const { text, refusal } = first.refusal ? await write(canAdd, first.refusal) : first
  return {
    parent: candidates.indexOf(parent),
    // A refused text may hold a customer's data.
    edits: [...parent.edits.filter((edit) => !sameData(edit.path, path)), { path, value: refusal ? undefined : text }],
    title,
    reason: blamedBy.get(batch[0] ?? 0)?.reason ?? '',
    before,
    batch,
    status: refusal ? 'refused' : 'trying',
    note: refusal,
    results: {},
  }
}

/** Why the candidate is not worth keeping, if it is not. */
async function tryOut(lab: Lab, candidate: Candidate): Promise<string | undefined> {
  const { candidates, learning } = lab.search
  const { edits, batch, results } = candidate
  await lab.run(edits, batch, results)
  if (scoreOf(results, batch) <= scoreOf(candidates[candidate.parent]?.results ?? {}, batch)) {
    return 'It does no better on the cases that it was written for.'
  }
  await lab.run(edits, learning, results)
  const isCovered = paretoFront(lab.search).some(({ candidate: other }) => covers(other, candidate, learning))
  return isCovered ? 'An earlier one does as well on every case.' : undefined
}

/** Rewrites until there is no reason or no budget to go on, and says why it has ended. */
export async function searchWording(lab: Lab): Promise<string> {
  const { search } = lab
  const { candidates, learning, heldOut } = search
  const failsHeldOut = passesOf(heldOut.before, heldOut.cases) < heldOut.cases.length
  if (!failsHeldOut) {
    return passesOf(candidates[0].results, learning) === learning.length
      ? `All ${learning.length + heldOut.cases.length} cases that it ran pass already.`
      : 'Too few cases fail to both learn from them and judge a change. Add more cases like the failing one.'
  }
  for (;;) {
    const trying = candidates.find(({ status }) => status === 'trying')
    if (trying) {
      trying.note = await tryOut(lab, trying)
      trying.status = trying.note ? 'dropped' : 'kept'
      if (trying.note) forgetTraces(trying.results)
      await lab.save()
    }
    const front = paretoFront(search)
    if (front.some(({ candidate }) => passesOf(candidate.results, learning) === learning.length)) {
      return 'Every case that it learns from passes.'
    }
    if (candidates.slice(-MAX_FRUITLESS).every(({ status }) => status !== 'kept')) {
      return `The last ${MAX_FRUITLESS} rewrites did not help.`
    }
    const options = front.map((option) => ({ ...option, target: targetsOf(search, option.candidate)[0] }))
    const picked = pickByLeads(
      options.filter(({ target }) => target),
      draw(search.seed, candidates.length),
    )
    if (!picked?.target) {
      return 'No wording is behind the failures that are left. Run the tests to see why they fail.'
    }
    // A rewrite that cannot be tried on every case cannot be chosen.
    if (search.spent + learning.length * callsPerCase(picked.candidate.results) >= lab.limit()) throw new OutOfCalls()
    candidates.push(await reflect(lab, picked.candidate, picked.target))
    await lab.save()
  }
}

/** The candidate that passes most, if that is more than the team does as it is. Among equals, the one that changes least. */
export function bestWording({ candidates, learning }: Search): Candidate | undefined {
  const passes = ({ results }: Candidate) => passesOf(results, learning)
  return candidates
    .filter((candidate) => candidate.status === 'kept' && passes(candidate) > passes(candidates[0]))
    .sort((a, b) => passes(b) - passes(a) || a.edits.length - b.edits.length)[0]
}

/** The rewrite that a search was still trying when it ended, if more of the cases that it got to pass with it. */
export function promisingWording({ candidates, learning }: Search): Candidate | undefined {
  return candidates.find(({ status, results }) => {
    const tried = learning.filter((id) => results[id])
    return status === 'trying' && passesOf(results, tried) > passesOf(candidates[0].results, tried)
  })
}

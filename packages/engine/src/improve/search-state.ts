import { createHash } from 'node:crypto'
import { BatonError, type Charge, type ModelChoice, type Path, type Project } from '@baton/spec'
import { type FieldEdit, MAX_IMPROVE_BUDGET, MAX_IMPROVE_CASES, MIN_IMPROVE_CASES } from '@baton/spec/building'

export type NamedModel = Pick<ModelChoice, 'provider' | 'name'>

export interface SearchRequest {
  /** In model calls. */
  budget: number
  /** Decides which cases are used and held out, and each later draw. */
  seed: number
  /** The model that rewrites. By default it is the default model. */
  writer?: NamedModel
  /** Set to look for the agents that do as well on this model, and not for better wording. */
  cheaper?: NamedModel
}

/** A text that may be why a case fails. */
export interface Suspect {
  path: Path
  weight: number
  /** It quotes no case, since it is kept after the search. */
  reason: string
}

/** What is kept of a failing case's trace. */
export interface CaseEvidence {
  /** The customer's messages before this one. */
  earlier: string
  message: string
  steps: { what: string; text: string }[]
  reply: string
  /** The failed checks, and what the doctor has seen. */
  faults: string[]
  suspects: Suspect[]
}

export interface CaseResult {
  /** It is `unknown` if a model could not be reached or the judge gave no verdict, which says nothing about the team. */
  outcome: 'passed' | 'failed' | 'unknown'
  /** 1 for a pass. A failure gets up to a half for the checks that held, so that a fault can be mended in two steps. */
  score: number
  /** What it would take if no step were reused. */
  calls: number
  /** What went wrong, to spread each kind of failure over both parts of the split. */
  kind: string
  /** The team's own responses, without those of a judge or a simulated customer. */
  charges: Charge[]
  /** Who made each model call. A reused one has no tokens. */
  callers: { agent: string; provider: string; model: string; tokens: number }[]
  evidence?: CaseEvidence
}

/** By a case's place in `Search.cases`. */
export type Results = Record<number, CaseResult>

export interface Candidate {
  /** Its parent's place in `Search.candidates`. */
  parent: number
  /** All that sets it apart from the team as it is. The last is its own. */
  edits: FieldEdit[]
  title: string
  reason: string
  /** The text that it replaces. */
  before?: string
  /** The cases that it must do better on, before it is tried on the rest. */
  batch: number[]
  status: 'trying' | 'kept' | 'dropped' | 'refused'
  /** Why it was dropped or refused. */
  note?: string
  /** Never of a held-out case. */
  results: Results
}

/** All that a search knows, as plain data. A search goes on from any state that it has saved. */
export interface Search extends SearchRequest {
  spent: number
  phase: 'measuring' | 'searching' | 'checking' | 'done'
  /** How many the project has. */
  caseCount: number
  /** Their names, in the seed's order. */
  cases: string[]
  learning: number[]
  heldOut: { cases: number[]; before: Results; after: Results }
  /** The first is the team as it is. */
  candidates: [Candidate, ...Candidate[]]
  /** Why it tries no more, in a sentence. */
  ending?: string
  /** The place of the candidate that is judged on the held-out cases. */
  chosen?: number
}

/** A number from 0 up to 1 that depends only on the seed and the key, so a search needs to save no generator. */
export const draw = (seed: number, key: string | number): number =>
  createHash('sha256').update(`${seed} ${key}`).digest().readUInt32BE() / 2 ** 32

export function newSearch(project: Project, request: SearchRequest): Search {
  const { budget, seed } = request
  const names = Object.keys(project.tests ?? {})
  if (!Number.isInteger(budget) || budget < 1 || budget > MAX_IMPROVE_BUDGET) {
    const most = MAX_IMPROVE_BUDGET.toLocaleString('en')
    throw new BatonError('wrong-call', `The budget is a whole number of model calls, from 1 to ${most}.`)
  }
  if (names.length < MIN_IMPROVE_CASES) {
    throw new BatonError(
      'too-few-cases',
      `Improve needs at least ${MIN_IMPROVE_CASES} cases, some to learn from and some to judge the result on, and there ${names.length === 1 ? 'is' : 'are'} ${names.length}. Add more: with 30, it can begin to tell a gain from noise.`,
    )
  }
  const drawn = names.map((name) => ({ name, at: draw(seed, name) })).sort((a, b) => a.at - b.at)
  return {
    ...request,
    spent: 0,
    phase: 'measuring',
    caseCount: names.length,
    cases: drawn.slice(0, MAX_IMPROVE_CASES).map(({ name }) => name),
    learning: [],
    heldOut: { cases: [], before: {}, after: {} },
    candidates: [{ parent: 0, edits: [], title: '', reason: '', batch: [], status: 'kept', results: {} }],
  }
}

export const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0)

export const passesOf = (results: Results, cases: number[]): number =>
  cases.filter((id) => results[id]?.outcome === 'passed').length

export const scoreOf = (results: Results, cases: number[]): number => sumOf(cases.map((id) => results[id]?.score ?? 0))

/** The traces quote customers and tools, and are of no use once nothing is rewritten from them. */
export function forgetTraces(results: Results): void {
  for (const result of Object.values(results)) {
    delete result.evidence
    result.kind = ''
  }
}

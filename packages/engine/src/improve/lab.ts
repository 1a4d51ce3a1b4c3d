import { BatonError, callsOf, own, type Project, type RunState, type TestCase, totalTokens } from '@baton/spec'
import type { FieldEdit } from '@baton/spec/building'
import { InMemoryConversation } from '../in-memory-conversation.ts'
import { CONTEXT_OVERFLOW } from '../model-error.ts'
import type { Model, ResolveModel, Tools } from '../ports.ts'
import { type Recorded, type Recording, recordAttempt } from '../tests/record-attempt.ts'
import { inMemoryTestHost, type TestHost } from '../tests/test-host.ts'
import { writerProject } from './ask-rewrite.ts'
import { toolOfCheck } from './find-suspects.ts'
import { readTrace } from './read-trace.ts'
import type { CaseResult, Results, Search } from './search-state.ts'
import { changed } from './wording.ts'

/** After so many cases in a row in which a model failed, it is taken to be down. */
const MAX_UNKNOWN = 3
/** For each case, beside that of the team as it is. */
const KEPT_RECORDINGS = 3

const NEEDS_MODEL =
  'Improve needs a real model, and Dry run cannot stand in. Connect a provider in Settings, or set OPENAI_API_KEY or OPENAI_BASE_URL.'

export interface ImproveHost {
  /** With its values filled in, and the cases as its tests. */
  project: Project
  resolveModel: ResolveModel
  /** The tools of a changed team. They must cause no side effect. */
  toolsFor(project: Project): Tools
  openFile?: TestHost['openFile']
  /** Stores `search.spent`, before the call that has raised it is made. So a crash cannot make a search forget a call. */
  pay?(spent: number): Promise<void>
  /** Stores the state after a step. Calls never overlap. */
  save(search: Search): Promise<void>
  /** How many cases run side by side. By default 4. */
  atOnce?: number
}

export class OutOfCalls extends Error {}

const modelFailed = (message: string) => new BatonError('model-failed', `A model failed. ${message}`)

/** One piece of work's share of the calls. */
interface Account {
  calls: number
  /** The codes of the calls that were rejected. */
  codes: Set<string>
  /** Set if the latest was. */
  lastError?: BatonError
  signal: AbortSignal
  resolveModel: ResolveModel
}

/** Keeps the state of each run that a test starts. */
function watched(host: TestHost, states: RunState[]): TestHost {
  return {
    ...host,
    converse(...args) {
      const start = host.converse(...args)
      return async (request) => {
        const [run, at] = [await start(request), states.length]
        return { ...run, settle: async (signal) => (states[at] = await run.settle(signal)) }
      }
    },
  }
}

function resultOf(project: Project, { attempt, effort }: Recorded, states: RunState[], made: number): CaseResult {
  const callers = states.flatMap(({ spans }) =>
    [...spans.values()].flatMap((span) => {
      if (span.kind !== 'model') return []
      const agent = spans.get(span.parentId ?? '')?.name ?? ''
      return { agent, provider: span.model.provider, model: span.model.name, tokens: totalTokens(span.usage) }
    }),
  )
  const calls = made + effort.charges.filter(({ isReused }) => isReused).length
  const costs = { calls, callers, charges: effort.charges.filter(({ isAside }) => !isAside) }
  if (attempt.outcome === 'passed') return { outcome: 'passed', score: 1, kind: '', ...costs }

  const checks = attempt.turns.flatMap((turn) => turn.checks)
  const at = attempt.turns.findIndex((turn) => turn.checks.some(({ outcome }) => outcome === 'failed'))
  const failed = attempt.turns[at]?.checks.filter(({ outcome }) => outcome === 'failed') ?? []
  // A check of the whole conversation stands on its last turn, and the call that it forbids may be in any.
  const forbidden = failed.filter(({ kind, isOverall }) => isOverall && kind === 'neverCalls').map(toolOfCheck)
  const calling = states.findIndex((state) => callsOf(state).some(({ name }) => forbidden.includes(name)))
  return {
    outcome: 'failed',
    score: checks.filter(({ outcome }) => outcome === 'passed').length / checks.length / 2,
    kind: failed.map((check) => `${check.kind} ${toolOfCheck(check)}`).join(),
    evidence: readTrace(project, states.slice(0, (calling < 0 ? at : calling) + 1), failed),
    ...costs,
  }
}

/** Makes all of a search's model calls, and refuses the one that would pass the limit. */
export class Lab {
  /** The most calls that may have been spent, which is less than the budget while some are kept back. */
  limit: () => number
  private saving: Promise<void> = Promise.resolve()
  private unknown: (() => void)[] = []
  /** The steps that a candidate need not make again. They are not saved, so after a restart it makes them. */
  private readonly recordings = new Map<number, Recording[]>()

  constructor(
    readonly host: ImproveHost,
    readonly search: Search,
    public signal: AbortSignal,
  ) {
    this.limit = () => search.budget
  }

  save(): Promise<void> {
    this.saving = this.saving.then(() => this.host.save(this.search))
    return this.saving
  }

  caseOf(id: number): TestCase {
    const name = this.search.cases[id] ?? ''
    const test = own(this.host.project.tests, name)
    if (!test) throw new BatonError('wrong-call', `The saved search has the case "${name}", and the project does not.`)
    return test
  }

  /** The team alone. Its checks would otherwise go through every case, for each case. */
  teamWith(edits: FieldEdit[]): Project {
    return changed({ ...this.host.project, tests: undefined }, edits, this.search.cheaper !== undefined)
  }

  /** Runs those of the cases that have no result yet, a few at a time, for as long as `goesOn` says so. */
  async run(edits: FieldEdit[], cases: number[], results: Results, goesOn = () => true): Promise<void> {
    const team = this.teamWith(edits)
    const pending = cases.filter((id) => !results[id])
    while (pending.length > 0 && goesOn()) {
      const wave = pending.splice(0, this.host.atOnce ?? 4)
      const ends = await Promise.allSettled(wave.map((id) => this.runCase(team, edits, id, results)))
      for (const end of ends) if (end.status === 'rejected') throw end.reason
    }
  }

  /** The writer's answer. */
  async ask(message: string): Promise<string> {
    const { signal, resolveModel } = this.openAccount()
    const project = writerProject(this.search.writer)
    const conversation = new InMemoryConversation({ project, resolveModel, tools: this.host.toolsFor(project) })
    const { output, error } = await (await conversation.createRun({ agent: 'writer', message })).advance(signal)
    signal.throwIfAborted()
    if (error) throw modelFailed(error.message)
    return String(output ?? '')
  }

  private async runCase(team: Project, edits: FieldEdit[], id: number, results: Results): Promise<void> {
    const [name, test] = [this.search.cases[id] ?? '', this.caseOf(id)]
    const project = { ...team, tests: { [name]: test } }
    const account = this.openAccount()
    const surroundings = { project, resolveModel: account.resolveModel, tools: this.host.toolsFor(project) }
    const states: RunState[] = []
    const host = watched(inMemoryTestHost(surroundings, this.host.openFile), states)
    const earlier = this.recordings.get(id) ?? []
    const recorded = await recordAttempt(host, { name, test, number: 1 }, { signal: account.signal, earlier })
    this.recordings.set(id, [
      ...earlier.slice(0, 1),
      ...[...earlier.slice(1), recorded.recording].slice(-KEPT_RECORDINGS),
    ])
    const result = resultOf(team, recorded, states, account.calls)
    const spans = states.flatMap(({ spans }) => [...spans.values()])
    const rejected = spans.find(({ kind, error }) => kind === 'model' && account.codes.has(error?.code ?? ''))?.error
    const outage = result.outcome === 'failed' && ((account.lastError ?? rejected)?.message ?? recorded.attempt.outage)
    // What a fallback has answered says nothing for the cheaper model.
    const { cheaper } = this.search
    const isStoodIn =
      cheaper &&
      result.callers.some(({ agent, model }) => model !== cheaper.name && edits.some(({ path }) => path[1] === agent))
    results[id] = outage || isStoodIn ? { ...result, outcome: 'unknown', score: 0, evidence: undefined } : result
    this.unknown = outage ? [...this.unknown, () => delete results[id]] : []
    if (outage && this.unknown.length >= MAX_UNKNOWN) {
      // They are run again if the search goes on.
      for (const forget of this.unknown) forget()
      throw modelFailed(outage)
    }
    await this.save()
  }

  private openAccount(): Account {
    const { search, host } = this
    const ended = new AbortController()
    const end = (reason: unknown): never => {
      ended.abort(reason)
      throw reason
    }
    const noted = (error: unknown): never => {
      // A prompt that is too long for a model is the team's own failure.
      if (error instanceof BatonError && error.code !== CONTEXT_OVERFLOW) {
        account.codes.add(error.code)
        account.lastError = error
      }
      throw error
    }
    const counted = (model: Model): Model => {
      const { fallback } = model
      if (model.simulated) end(new BatonError('no-model', NEEDS_MODEL))
      return {
        ...model,
        fallback: fallback && (async () => counted(await fallback())),
        generate: async (request, call) => {
          if (search.spent >= Math.min(search.budget, this.limit())) end(new OutOfCalls())
          search.spent++
          account.calls++
          await host.pay?.(search.spent).catch(end)
          const response = await model.generate(request, call).catch(noted)
          account.lastError = undefined
          return response
        },
      }
    }
    const account: Account = {
      calls: 0,
      codes: new Set(),
      signal: AbortSignal.any([this.signal, ended.signal]),
      resolveModel: async (settings) => counted(await host.resolveModel(settings).catch(noted)),
    }
    return account
  }
}

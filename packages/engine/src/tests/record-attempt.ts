import {
  type Attempt,
  addEfforts,
  type Charge,
  chargeOf,
  type Effort,
  effortOf,
  type KeptStep,
  keptStepsOf,
  noUsage,
  reusedCharges,
} from '@baton/spec'
import { EarlierSteps, keyOfRequest } from '../earlier-steps.ts'
import type { Model, ResolveModel } from '../ports.ts'
import { runAttempt } from './run-attempt.ts'
import type { PlannedAttempt } from './run-tests.ts'
import type { EarlierRun, TestHost, TestRun } from './test-host.ts'

/** What one try at one case leaves for the same try on another document. It is plain data. */
export interface Recording {
  /** One for each turn. */
  runs: EarlierRun[]
  /** The responses of the judge and of a simulated customer, which are in no run's log. */
  asides: KeptStep[]
}

export interface Recorded {
  attempt: Attempt
  recording: Recording
  effort: Effort
}

/** Models for calls outside any run. They answer from `earlier` where they can, and note each response. */
export function recordingModels(resolve: ResolveModel, earlier: KeptStep[][]) {
  const steps = new EarlierSteps(earlier)
  const asides: KeptStep[] = []
  const charges: Charge[] = []
  const note = (paid: Charge[]) => charges.push(...paid.map((charge): Charge => ({ ...charge, isAside: true })))
  const recording = ({ fallback, ...model }: Model): Model => ({
    ...model,
    fallback: fallback && (async () => recording(await fallback())),
    async generate(request, call) {
      const key = keyOfRequest(model, request)
      const kept = steps.take(key)
      if (kept?.response) {
        asides.push(kept)
        note(reusedCharges(kept.cost))
        return { ...kept.response, usage: noUsage() }
      }
      const response = await model.generate(request, call)
      const { message, finishReason, usage, voidedBy } = response
      const cost = { ms: 0, charges: [chargeOf({ model, usage })] }
      note(cost.charges)
      if (key && !voidedBy) asides.push({ key, cost, response: { message, finishReason } })
      return response
    },
  })
  const resolveModel: ResolveModel = async (settings) => recording(await resolve(settings))
  return { resolveModel, asides, charges }
}

/**
 * Takes a test through once, and makes no step again that one of `earlier` has. Those must be of the same case and
 * the same try, or tries would not be independent. The first that has a step gives it.
 */
export async function recordAttempt(
  host: TestHost,
  { name, test }: PlannedAttempt,
  { signal, earlier = [] }: { signal: AbortSignal; earlier?: Recording[] },
): Promise<Recorded> {
  const started: TestRun[] = []
  const { resolveModel, asides, charges } = recordingModels(
    host.resolveModel,
    earlier.map((recording) => recording.asides),
  )
  const converse: TestHost['converse'] = () => {
    const start = host.converse()
    return async (request) => {
      const run = await start({ ...request, earlier: earlier.flatMap(({ runs }) => runs[started.length] ?? []) })
      started.push(run)
      return run
    }
  }
  const attempt = await runAttempt({ ...host, resolveModel, converse }, name, test, signal)
  const runs: EarlierRun[] = []
  const efforts: Effort[] = [{ ms: 0, charges }]
  for (const { id, events } of started) {
    const log = await events()
    runs.push(id ? { id } : { steps: keptStepsOf(log) })
    efforts.push(effortOf(log))
  }
  return { attempt, recording: { runs, asides }, effort: addEfforts(efforts) }
}

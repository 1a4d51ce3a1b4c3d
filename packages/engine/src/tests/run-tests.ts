import { type Attempt, BatonError, didYouMean, own, type Project, type TestCase } from '@baton/spec'
import { type Recorded, type Recording, recordAttempt } from './record-attempt.ts'
import type { TestHost } from './test-host.ts'

/** Few enough for a provider's rate limit, and to leave the workers to live runs. */
const ATTEMPTS_AT_ONCE = 4
const MAX_ATTEMPTS = 5_000

export interface PlannedAttempt {
  name: string
  test: TestCase
  /** Counts from 1 for each test. */
  number: number
}

/** Each of the named tests, or else of all, `repeat` times. */
export function planAttempts(
  project: Project,
  { names, repeat }: { names?: string[]; repeat: number },
): PlannedAttempt[] {
  const all = Object.keys(project.tests ?? {})
  const chosen = [...new Set(names ?? all)]
  if (chosen.length === 0) {
    throw new BatonError('no-tests', `"${project.name}" has no tests. Add one under "tests", or with Save as test.`)
  }
  if (chosen.length * repeat > MAX_ATTEMPTS) {
    const limit = MAX_ATTEMPTS.toLocaleString('en')
    throw new BatonError('wrong-call', `That is more than the limit of ${limit} attempts. Repeat the tests less often.`)
  }
  return chosen.flatMap((name) => {
    const test = own(project.tests, name)
    if (!test) {
      const remedy = didYouMean(name, all, `The tests are: ${all.slice(0, 20).join(', ') || 'none'}.`)
      throw new BatonError('wrong-call', `There is no test named "${name}". ${remedy}`)
    }
    return Array.from({ length: repeat }, (_, index) => ({ name, test, number: index + 1 }))
  })
}

/** Works on a few items at once. When `stop` aborts, it aborts the work under way and resolves. */
export async function fewAtOnce<T>(
  items: T[],
  stop: AbortSignal,
  work: (item: T, signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const fault = new AbortController()
  const signal = AbortSignal.any([stop, fault.signal])
  const queue = items.values()
  async function takeTurns(): Promise<void> {
    for (const item of queue) {
      signal.throwIfAborted()
      await work(item, signal)
    }
  }
  await Promise.all(Array.from({ length: ATTEMPTS_AT_ONCE }, () => takeTurns().catch((error) => fault.abort(error))))
  if (!stop.aborted) fault.signal.throwIfAborted()
}

interface TestOptions {
  signal: AbortSignal
  /** The recordings whose steps an attempt may reuse. */
  earlier?(planned: PlannedAttempt): Recording[] | Promise<Recording[]>
  report(planned: PlannedAttempt, attempt: Attempt, recorded: Recorded): unknown
}

/** Reports each attempt as it ends. When `signal` aborts, it cancels those under way, reports no more and resolves. */
export const runTests = (host: TestHost, plan: PlannedAttempt[], options: TestOptions): Promise<void> =>
  fewAtOnce(plan, options.signal, async (planned, signal) => {
    const recorded = await recordAttempt(host, planned, { signal, earlier: await options.earlier?.(planned) })
    await options.report(planned, recorded.attempt, recorded)
  })

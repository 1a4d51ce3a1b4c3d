import { own, type TestCase } from '@baton/spec'
import { type Recorded, type Recording, recordAttempt } from './record-attempt.ts'
import type { PlannedAttempt } from './run-tests.ts'
import type { TestHost } from './test-host.ts'

/**
 * One try at one test, on each side in turn. With `reuse`, the second takes what it can from the first, and both
 * from those earlier recordings of the same try.
 */
export async function compareAttempt(
  [first, second]: [TestHost, TestHost],
  { name, number }: Pick<PlannedAttempt, 'name' | 'number'>,
  { signal, reuse }: { signal: AbortSignal; reuse: Recording[] | undefined },
): Promise<[Recorded, Recorded]> {
  const on = (host: TestHost, earlier: Recording[] | undefined) =>
    recordAttempt(host, { name, number, test: own(host.project.tests, name) as TestCase }, { signal, earlier })
  const before = await on(first, reuse)
  return [before, await on(second, reuse && [before.recording, ...reuse])]
}

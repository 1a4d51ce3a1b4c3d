import { own, type TestCase } from '@baton/spec'
import { keyOf } from '../earlier-steps.ts'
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
  // A provider's cache makes whichever goes second faster and cheaper, so neither side may always be that one.
  if (!reuse && keyOf(name, number).charCodeAt(0) % 2 === 1) {
    const after = await on(second, undefined)
    return [await on(first, undefined), after]
  }
  const before = await on(first, reuse)
  return [before, await on(second, reuse && [before.recording, ...reuse])]
}

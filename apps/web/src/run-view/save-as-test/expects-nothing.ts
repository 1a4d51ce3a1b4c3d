import { setupsOf, type TestCase } from '@baton/spec'

/** Whether any answer passes it. A simulated customer's goal is judged even if nothing else is expected. */
export const expectsNothing = (test: TestCase): boolean =>
  test.goal === undefined && setupsOf(test).every(([, { expect }]) => Object.keys(expect ?? {}).length === 0)

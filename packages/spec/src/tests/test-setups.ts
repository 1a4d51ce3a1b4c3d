import type { Path } from '../problem.ts'
import type { TestCase, TestSetup, TestTurn } from './test-case.ts'

/** The test and then each of its turns, with its path below the test. */
export const setupsOf = (test: TestCase): [Path, TestSetup & Pick<TestTurn, 'expect'>][] => [
  [[], test],
  ...test.turns.map((turn, index): [Path, TestTurn] => [['turns', index], turn]),
]

/** What holds for one turn. The test's variables go only with the first, so that later turns see what tools have set. */
export function setupOfTurn(test: TestCase, index: number): Required<TestSetup> {
  const turn = test.turns[index]
  return {
    variables: { ...(index === 0 && test.variables), ...turn?.variables },
    context: { ...test.context, ...turn?.context },
    approvals: { ...test.approvals, ...turn?.approvals },
    results: { ...test.results, ...turn?.results },
  }
}

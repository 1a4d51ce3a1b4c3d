import type { Path } from '../problem.ts'
import type { StandIn } from '../run/events.ts'
import { EVERY_WRITE } from '../run/run-state.ts'
import type { ExpectedCall, TestCase, TestSetup, TestTurn } from './test-case.ts'

export const DEFAULT_CUSTOMER_TURNS = 10
export const MAX_CUSTOMER_TURNS = 50

export const toolOfCall = (call: ExpectedCall): string => (typeof call === 'string' ? call : call.tool)

/** The test and then each of its turns, with its path below the test. */
export const setupsOf = (test: TestCase): [Path, TestSetup & Pick<TestTurn, 'expect'>][] => [
  [[], test],
  ...(test.turns ?? []).map((turn, index): [Path, TestTurn] => [['turns', index], turn]),
]

/** What holds for one turn. The test's variables go only with the first, so that later turns see what tools have set. */
export function setupOfTurn(test: TestCase, index: number): Required<TestSetup> {
  const turn = test.turns?.[index]
  return {
    variables: { ...(index === 0 && test.variables), ...turn?.variables },
    context: { ...test.context, ...turn?.context },
    approvals: { ...test.approvals, ...turn?.approvals },
    results: { ...test.results, ...turn?.results },
  }
}

/** What takes the place of tools in one turn. */
export function standInsOf(test: TestCase, index: number): StandIn[] {
  const { approvals, results } = setupOfTurn(test, index)
  const fixed = Object.entries(results).map(([tool, output]) => ({
    tool,
    output,
    afterApproval: Object.hasOwn(approvals, tool),
  }))
  if (test.sideEffects !== 'made-up') return fixed
  return [...fixed, ...Object.keys(approvals).map((tool) => ({ tool, afterApproval: true })), { tool: EVERY_WRITE }]
}

/** What holds for each fixed turn, and then for those of a simulated customer. */
export const setupsOfTurns = (test: TestCase): Required<TestSetup>[] =>
  Array.from({ length: (test.turns?.length ?? 0) + (test.goal === undefined ? 0 : 1) }, (_, index) =>
    setupOfTurn(test, index),
  )

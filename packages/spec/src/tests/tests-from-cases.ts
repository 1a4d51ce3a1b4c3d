import { sameData } from '../diff/same-data.ts'
import { MAX_NAME_LENGTH, NAME_RULE } from '../document/name-rules.ts'
import type { Project } from '../document/project.ts'
import { suggestName } from '../document/suggest-name.ts'
import { checkTests } from './check-tests.ts'
import type { Case, CaseFault } from './read-cases.ts'
import type { TestCase, TestTurn } from './test-case.ts'
import { toolOfCall } from './test-setups.ts'
import { testTitle } from './test-title.ts'

const EXPECTED = ['calls', 'contains', 'judge'] as const

export interface CaseAsTest {
  place: string
  /** Its key in the document. */
  name: string
  test: TestCase
  change: 'new' | 'updated' | 'unchanged'
}

/** Gives each title a free key, which is the title itself where that can be one. */
export function testNamer(tests: Project['tests']): (title: string) => string {
  const taken = new Set(Object.keys(tests ?? {}))
  const lastNumbers = new Map<string, number>()
  return (title) => {
    const stem = NAME_RULE.shape.test(title) ? title : suggestName(title, { style: 'camel', fallback: 'case' })
    let name = stem
    while (taken.has(name)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1
      lastNumbers.set(stem, number)
      name = `${stem.slice(0, MAX_NAME_LENGTH - `-${number}`.length)}-${number}`
    }
    taken.add(name)
    return name
  }
}

const withoutEmpty = <T extends object>(record: T): T =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined && value.length !== 0)) as T

/** A row sets the message and the `columns` that its file uses. All else stays, such as a call's arguments. */
function turnOf(row: Case, columns: (typeof EXPECTED)[number][], earlier: TestTurn | undefined): TestTurn {
  const calls = row.calls.flatMap((tool) => {
    const known = earlier?.expect?.calls?.filter((call) => toolOfCall(call) === tool)
    return known?.length ? known : [tool]
  })
  const given = Object.fromEntries(columns.map((column) => [column, column === 'calls' ? calls : row[column]]))
  const expect = withoutEmpty({ ...earlier?.expect, ...given })
  return withoutEmpty({ ...earlier, message: row.message, expect: Object.keys(expect).length > 0 ? expect : undefined })
}

/**
 * What cases become in a project. One updates the test of a single turn that has its name, and several of one name do
 * so in order. A case that calls a tool which the project lacks is a fault.
 */
export function testsFromCases(
  project: Project,
  cases: Case[],
  { runsWrites = false } = {},
): { tests: CaseAsTest[]; faults: CaseFault[] } {
  const namesakes = new Map<string, [string, TestCase][]>()
  for (const [name, test] of Object.entries(project.tests ?? {})) {
    if (test.turns?.length !== 1 || test.goal !== undefined) continue
    const title = testTitle(project, name)
    namesakes.set(title, namesakes.get(title) ?? [])
    namesakes.get(title)?.push([name, test])
  }
  const columns = EXPECTED.filter((column) => cases.some((each) => each[column].length > 0))
  const freeName = testNamer(project.tests)
  const tests = cases.map((each): CaseAsTest => {
    const [name = freeName(each.name), earlier] = namesakes.get(each.name)?.shift() ?? []
    const test = withoutEmpty<TestCase>({
      ...(earlier ?? { title: each.name }),
      sideEffects: runsWrites ? undefined : 'made-up',
      turns: [turnOf(each, columns, earlier?.turns?.[0])],
    })
    const change = !earlier ? 'new' : sameData(test, earlier) ? 'unchanged' : 'updated'
    return { place: each.place, name, test, change }
  })

  const mistakes = new Map<string | undefined, string>()
  for (const { path, message } of checkTests({ ...project, tests: testsByName(tests) })) {
    const [, name, ...below] = path.split('.')
    if (below.includes('expect') && !mistakes.has(name)) mistakes.set(name, message)
  }
  return {
    tests: tests.filter(({ name }) => !mistakes.has(name)),
    faults: tests.flatMap(({ name, place }) => (mistakes.has(name) ? { place, message: `${mistakes.get(name)}` } : [])),
  }
}

export const testsByName = (tests: Pick<CaseAsTest, 'name' | 'test'>[]): Record<string, TestCase> =>
  Object.fromEntries(tests.map(({ name, test }) => [name, test]))

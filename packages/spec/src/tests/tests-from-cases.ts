import { sameData } from '../diff/same-data.ts'
import { MAX_NAME_LENGTH, NAME_RULE } from '../document/name-rules.ts'
import type { Project } from '../document/project.ts'
import { suggestName } from '../document/suggest-name.ts'
import { checkTests } from './check-tests.ts'
import type { Case, CaseFault } from './read-cases.ts'
import type { Expectations, TestCase } from './test-case.ts'
import { testTitle } from './test-title.ts'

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

/** What a file has no column for stays as `earlier` has it. */
function testOf({ message, calls, contains, judge }: Case, settings: Partial<TestCase>, earlier?: TestCase): TestCase {
  const turn = earlier?.turns?.[0]
  const expect: Expectations = withoutEmpty({ ...turn?.expect, calls, contains, judge })
  const turns = [withoutEmpty({ ...turn, message, expect: Object.keys(expect).length > 0 ? expect : undefined })]
  return withoutEmpty({ ...earlier, ...settings, turns })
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
    if (test.turns?.length !== 1) continue
    const title = testTitle(project, name)
    namesakes.set(title, namesakes.get(title) ?? [])
    namesakes.get(title)?.push([name, test])
  }
  const freeName = testNamer(project.tests)
  const tests = cases.map((each): CaseAsTest => {
    const [name = freeName(each.name), earlier] = namesakes.get(each.name)?.shift() ?? []
    const title = each.name === name ? undefined : each.name
    const test = testOf(each, { title, sideEffects: runsWrites ? undefined : 'made-up' }, earlier)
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

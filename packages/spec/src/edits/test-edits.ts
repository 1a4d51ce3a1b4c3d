import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { setupsOf, type TestCase } from '../tests/test-case.ts'
import { callablesOf, toolsOfTest } from '../tests/tools-of-test.ts'
import { assertFreeName, existing, removeEntry, withKeyRenamed } from './named-records.ts'

export function addTest(project: Project, name: string, test: TestCase): void {
  assertFreeName(project.tests, name, 'a test')
  project.tests ??= {}
  project.tests[name] = test
}

export function renameTest(project: Project, from: string, to: string): void {
  existing(project.tests, from, 'test')
  if (from === to) return
  assertFreeName(project.tests, to, 'a test')
  project.tests = withKeyRenamed(project.tests, from, to)
}

export function removeTest(project: Project, name: string): void {
  existing(project.tests, name, 'test')
  removeEntry(project, 'tests', name)
}

/**
 * Follows a tool that has just been renamed. A test goes by names, and another agent that it reaches may still have a
 * tool of the old one. Then what the test fixes, answers or forbids holds for both, so that no rename lets a real call out.
 */
export function renameToolInTests(project: Project, owner: Owner, from: string, to: string): void {
  for (const test of Object.values(project.tests ?? {})) {
    const tools = toolsOfTest(project, test)
    const isShared = tools.flatMap(callablesOf).some(({ name }) => name === from)
    const isReached = tools.some((tool) => tool.owner.section === owner.section && tool.owner.name === owner.name)
    if (isShared && !isReached) continue
    const names = isShared ? [from, to] : [to]
    for (const [, setup] of setupsOf(test)) {
      for (const key of ['approvals', 'results'] as const) {
        const value = own<unknown>(setup[key], from)
        if (value === undefined) continue
        const entries = isShared ? { [to]: value, ...setup[key] } : withKeyRenamed<unknown>(setup[key], from, to)
        Object.assign(setup, { [key]: entries })
      }
      for (const key of isShared ? (['neverCalls'] as const) : (['calls', 'neverCalls'] as const)) {
        const list = setup.expect?.[key]
        if (setup.expect && list?.includes(from)) {
          setup.expect[key] = [...new Set(list.flatMap((name) => (name === from ? names : name)))]
        }
      }
    }
  }
}

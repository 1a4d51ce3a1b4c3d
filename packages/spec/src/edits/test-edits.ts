import type { Project } from '../document/project.ts'
import type { TestCase } from '../tests/test-case.ts'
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

export function removeTests(project: Project, names: string[]): void {
  for (const name of names) delete project.tests?.[name]
  if (Object.keys(project.tests ?? {}).length === 0) delete project.tests
}

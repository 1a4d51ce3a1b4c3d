import type { Project } from '../document/project.ts'
import { nameInWords } from '../document/titles.ts'
import { own } from '../own.ts'

/** What lists and reports call a test. Unlike its name, it need not be unique. */
export const testTitle = ({ tests }: Pick<Project, 'tests'>, name: string): string =>
  own(tests, name)?.title?.trim() || name

/** Puts "case 2" before "case 10". */
export const inNaturalOrder: (a: string, b: string) => number = /* @__PURE__ */ new Intl.Collator('en', {
  numeric: true,
}).compare

/** What screens call a test: one without a title goes by its name in words. */
export const testLabel = (name: string, title: string | undefined): string => title?.trim() || nameInWords(name)

/** As the Tests page lists them, and runs them. */
export const testsInOrder = ({ tests = {} }: Pick<Project, 'tests'>): { name: string; label: string }[] =>
  Object.entries(tests)
    .map(([name, { title }]) => ({ name, label: testLabel(name, title) }))
    .sort((a, b) => inNaturalOrder(a.label, b.label))

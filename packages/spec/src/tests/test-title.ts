import type { Project } from '../document/project.ts'
import { own } from '../own.ts'

/** What lists and reports call a test. Unlike its name, it need not be unique. */
export const testTitle = ({ tests }: Pick<Project, 'tests'>, name: string): string =>
  own(tests, name)?.title?.trim() || name

/** Puts "case 2" before "case 10". */
export const inNaturalOrder: (a: string, b: string) => number = /* @__PURE__ */ new Intl.Collator('en', {
  numeric: true,
}).compare

import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { hasSideEffects } from '../fork/side-effects.ts'
import { own, valueAt } from '../own.ts'
import { errorAt, type Problem } from '../problem.ts'
import { setupsOfTurns } from '../tests/test-setups.ts'
import { callablesOf, toolsOfTest } from '../tests/tools-of-test.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'

/** Turns approval on for each tool that has begun to write, and says nothing of approval. Returns their paths. */
export function gateNewWrites(before: Project, after: Project): string[] {
  return [...toolsOfProject(after)].flatMap(({ tool, path }) => {
    const earlier = valueAt(before, path) as Tool | undefined
    if (tool.approval !== undefined || !hasSideEffects(tool, after) || (earlier && hasSideEffects(earlier, before)))
      return []
    tool.approval = true
    return path.join('.')
  })
}

/** A new test that approves a write would carry it out, once a person runs it from the Tests page. */
export function* unsafeTests(before: Project, after: Project): Generator<Problem> {
  for (const [name, test] of Object.entries(after.tests ?? {})) {
    if (test.sideEffects === 'made-up' || sameData(test, own(before.tests, name))) continue
    const setups = setupsOfTurns(test)
    for (const { name: called, tool } of toolsOfTest(after, test).flatMap(callablesOf)) {
      const runs = setups.some(
        ({ approvals, results }) => own(approvals, called) === 'approve' && own(results, called) === undefined,
      )
      if (!runs || !hasSideEffects(tool, after)) continue
      const message = `This test would really run ${called}. Give it a made-up result, as in results: { ${called}: done }.`
      yield errorAt(['tests', name, 'results'], 'unsafe-test', message)
    }
  }
}

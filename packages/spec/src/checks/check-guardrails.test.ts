import { expect, it } from 'vitest'
import { needsOf } from '../needs/needs-of.ts'
import { problemsBlocking } from './blocking-problems.ts'
import { checkProject } from './check-project.ts'

const projectWith = (guardrail) => ({ format: 1, name: 'shop', agents: { desk: {} }, guardrails: { one: guardrail } })

function faultsOf(guardrail): string[] {
  const project = projectWith(guardrail)
  return problemsBlocking(project, 'desk', checkProject(project)).map(({ path, message }) => `${path} ${message}`)
}

it.each([
  [{}, /^guardrails.one This guardrail looks for nothing/],
  [{ detect: ['card'], pattern: 'a' }, /both detect and pattern/],
  [{ detect: [] }, /one.detect Choose/],
  [{ words: [' '] }, /one.words Write/],
  [{ words: ['a'], on: [] }, /one.on Choose/],
  [{ pattern: '(a' }, /one.pattern .*missing closing \)/],
  [{ pattern: 'a(?=b)' }, /cannot look ahead/],
  [{ detect: ['phone'], countries: ['GB', 'UK'] }, /"UK" is not a country's code/],
  [{ criterion: '' }, /one.criterion Say/],
  [{ criterion: 'Advice', action: 'mask' }, /can only block/],
  [{ criterion: 'Advice', model: { provider: 'dry-run' } }, /Dry run cannot judge/],
])('keeps every agent from running with %j', (guardrail, fault) => {
  expect(faultsOf(guardrail)).toEqual([expect.stringMatching(fault)])
})

it("needs a judge's provider of the server", () => {
  const guardrail = { criterion: 'Advice', model: { provider: 'local' } }
  expect(faultsOf(guardrail)).toEqual([])
  expect([...needsOf(projectWith(guardrail))]).toMatchObject([{ kind: 'provider', name: 'local' }])
})

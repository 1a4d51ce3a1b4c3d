import { BatonError } from '../baton-error.ts'
import { didYouMean } from '../checks/did-you-mean.ts'
import type { ModelChoice } from '../document/agent.ts'
import { agentIdOf, agentNamesById } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { deploymentOf } from '../document/resolve-agent.ts'
import { copyJson } from '../json/json.ts'
import { own } from '../own.ts'
import type { TestCase } from '../tests/test-case.ts'
import { setupsOf } from '../tests/test-setups.ts'
import { callablesOf } from '../tests/tools-of-test.ts'
import { toolsOfProject } from '../tools/call-settings.ts'

/** The project with a model put in for one agent, or for all. It has no fallbacks, which would answer in its name. */
export function withModel(project: Project, model: Pick<ModelChoice, 'provider' | 'name'>, only?: string): Project {
  const changed = copyJson(project)
  const names = Object.keys(project.agents ?? {}).filter((name) => deploymentOf(project, name))
  if (only !== undefined && !names.includes(only)) {
    const remedy = didYouMean(only, names, `Those with a model are: ${names.slice(0, 20).join(', ') || 'none'}.`)
    throw new BatonError('wrong-call', `"${project.name}" has no agent named "${only}" that has a model. ${remedy}`)
  }
  for (const name of only === undefined ? names : [only]) {
    const agent = deploymentOf(changed, name)
    const provider = model.provider ?? agent?.model?.provider
    if (agent) agent.model = { ...agent.model, provider, name: model.name, fallbacks: [] }
  }
  return changed
}

const callables = (project: Project) =>
  new Set([...toolsOfProject(project)].flatMap(callablesOf).map(({ name }) => name))

/**
 * Returns the function that makes a test of `source` fit to run on `side`, with no side effects. What it sets up for a
 * tool or a variable that only `source` has is left out, or that side would fail for a reason that no customer sees.
 */
export function fitterOf(side: Project, source: Project): (test: TestCase) => TestCase {
  const known = callables(side)
  const lacked = new Set([...callables(source)].filter((name) => !known.has(name)))
  const agents = agentNamesById(side)
  return (given) => {
    const test: TestCase = { ...copyJson(given), sideEffects: 'made-up' }
    if (test.agent !== undefined) test.agent = agents.get(agentIdOf(source, test.agent)) ?? test.agent
    for (const [, { approvals = {}, results = {}, variables = {}, expect }] of setupsOf(test)) {
      for (const byTool of [approvals, results]) {
        for (const tool of Object.keys(byTool)) if (lacked.has(tool)) delete byTool[tool]
      }
      for (const name of Object.keys(variables)) {
        if (own(source.variables, name) && !own(side.variables, name)) delete variables[name]
      }
      if (expect?.neverCalls) expect.neverCalls = expect.neverCalls.filter((tool) => !lacked.has(tool))
    }
    return test
  }
}

/** One side of a comparison, with the tests and the judge of `source`, so that both sides are held to the same. */
export function withTestsOf(side: Project, source: Project): Project {
  const fit = fitterOf(side, source)
  const tests = Object.fromEntries(Object.entries(source.tests ?? {}).map(([name, test]) => [name, fit(test)]))
  return { ...side, tests, judge: source.judge }
}

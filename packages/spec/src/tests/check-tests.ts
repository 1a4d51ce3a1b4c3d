import { didYouMean } from '../checks/did-you-mean.ts'
import type { Project } from '../document/project.ts'
import { own } from '../own.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { variableWrites } from '../variables/variable-values.ts'
import type { TestCase } from './test-case.ts'
import { setupsOf, toolOfCall } from './test-setups.ts'
import { agentOfTest, callablesOf, hasUnlistedMembers } from './tools-of-test.ts'

// Each suggestion compares a name with every other, which would take seconds for thousands of mistakes.
const MAX_SUGGESTIONS = 50

function* checkMessages({ turns = [], persona, goal, maxTurns }: TestCase, at: Path): Generator<Problem> {
  for (const [index, { message, attachments = {} }] of turns.entries()) {
    if (!message.trim() && Object.keys(attachments).length === 0)
      yield errorAt([...at, 'turns', index, 'message'], 'empty-message', 'Write the message that the test sends.')
  }
  const isSimulated = (persona ?? goal ?? maxTurns) !== undefined
  if (isSimulated && !goal?.trim()) yield errorAt([...at, 'goal'], 'empty-goal', 'Write what the customer wants.')
  if (!isSimulated && turns.length === 0) {
    yield errorAt(
      [...at, 'turns'],
      'empty-test',
      'A test needs at least one turn with a message, or a goal for a simulated customer.',
    )
  }
}

/** Nothing that runs reads a test, so these problems block only that test, and publishing. */
export function* checkTests(project: Project): Generator<Problem> {
  if (!project.tests) return
  const tools = [...toolsOfProject(project)]
  const callable = new Set(tools.flatMap(callablesOf).map(({ name }) => name))
  const groups = new Set(tools.flatMap(({ name, tool }) => (toolKind(tool).members ? name : [])))
  // A member whose name is taken gets its tool's name in front.
  const prefixed = new Set(
    tools.flatMap((tool) => (groups.has(tool.name) ? callablesOf(tool).map(({ name }) => `${tool.name}_${name}`) : [])),
  )
  const takesAnyName = tools.some(hasUnlistedMembers)
  let mistakes = 0
  const suggest = (name: string, names: Iterable<string>, otherwise: string) =>
    didYouMean(name, mistakes++ < MAX_SUGGESTIONS ? [...names] : [], otherwise)

  function* checkTool(path: Path, name: string): Generator<Problem> {
    if (callable.has(name) || prefixed.has(name)) return
    if (groups.has(name)) {
      yield errorAt(path, 'unknown-tool', `"${name}" stands for several tools. Name one of them, as the model sees it.`)
    } else if (!takesAnyName) {
      const remedy = suggest(name, callable, 'Choose another tool, or remove it from the test.')
      yield errorAt(path, 'unknown-tool', `There is no tool named "${name}". ${remedy}`)
    }
  }

  for (const [name, test] of Object.entries(project.tests)) {
    const at = ['tests', name]
    const agent = agentOfTest(project, test)
    if (agent === undefined) yield errorAt([...at, 'agent'], 'unknown-agent', 'There is no agent to test. Add one.')
    else if (!own(project.agents, agent)) {
      const remedy = suggest(agent, Object.keys(project.agents ?? {}), 'Choose another agent, or delete the test.')
      yield errorAt([...at, 'agent'], 'unknown-agent', `There is no agent named "${agent}". ${remedy}`)
    }
    for (const [below, setup] of setupsOf(test)) {
      const path = [...at, ...below]
      for (const [variable, value] of Object.entries(setup.variables ?? {})) {
        const given = variableWrites(project, { [variable]: value })
        if ('error' in given) yield errorAt([...path, 'variables', variable], given.error.code, given.error.message)
      }
      for (const key of ['approvals', 'results'] as const) {
        for (const tool of Object.keys(setup[key] ?? {})) yield* checkTool([...path, key, tool], tool)
      }
      const { calls = [], neverCalls = [] } = setup.expect ?? {}
      const called = calls.map(toolOfCall)
      for (const tool of called) yield* checkTool([...path, 'expect', 'calls'], tool)
      for (const tool of neverCalls) {
        yield* checkTool([...path, 'expect', 'neverCalls'], tool)
        if (!called.includes(tool)) continue
        const contradiction = `${tool} cannot be both called and never called. Remove it from one of the two.`
        yield errorAt([...path, 'expect', 'neverCalls'], 'contradictory-test', contradiction)
      }
    }
    yield* checkMessages(test, at)
  }
}

export const problemsOfTest = (problems: Problem[], name: string): Problem[] =>
  problems.filter(({ path }) => `${path}.`.startsWith(`tests.${name}.`))

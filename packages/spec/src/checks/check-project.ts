import { BatonError } from '../baton-error.ts'
import { reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf, type Owner, ownerOf } from '../document/resolve-agent.ts'
import { resourceOf } from '../edits/resource-edits.ts'
import { toolAt } from '../edits/tool-edits.ts'
import { own } from '../own.ts'
import { isError, type Problem, ProblemsError } from '../problem.ts'
import { checkTests } from '../tests/check-tests.ts'
import { type Tool, toolKind, toolTarget } from '../tools/index.ts'
import { checkCycles } from './check-cycles.ts'
import { checkExpressions, checkInputs } from './check-expressions.ts'
import { checkParams } from './check-params.ts'
import { checkIds, checkReferences } from './check-references.ts'
import { checkResources } from './check-resources.ts'
import { checkSignIns } from './check-sign-ins.ts'
import { checkSteps } from './check-steps.ts'
import { checkTriggers } from './check-triggers.ts'
import { checkTypes } from './check-types.ts'
import { checkVariables } from './check-variables.ts'
import { didYouMean } from './did-you-mean.ts'

const CHECKS = [
  checkReferences,
  checkIds,
  checkCycles,
  checkVariables,
  checkSteps,
  checkParams,
  checkResources,
  checkSignIns,
  checkTypes,
  checkExpressions,
  checkInputs,
  checkTriggers,
  checkTests,
]
const checked = new WeakMap<Project, Problem[]>()

/**
 * The mistakes that a draft may be stored with, but not published with.
 * The result is kept for the object, so a document must not be changed in place after it was checked.
 */
export function checkProject(project: Project): Problem[] {
  const problems = checked.get(project) ?? CHECKS.flatMap((check) => [...check(project)])
  checked.set(project, problems)
  return problems
}

const placeOfResource = (tool: Tool): string[] => {
  const used = resourceOf(tool)
  if (!used) return []
  const place = `${used.section}.${used.name}`
  const part = toolKind(tool).uses?.part
  return part ? [place, `${place}.${part.under}`, `${place}.${part.under}.${Reflect.get(tool, part.key)}`] : [place]
}

function placesReachedBy(project: Project, agent: string): string[] {
  return [...reachableAgents(project, agent).keys()].flatMap((name) => {
    const owner = ownerOf(project, name)
    const tools = Object.values(behaviourOf(project, name)?.tools ?? {})
    return [`agents.${name}`, `${owner.section}.${owner.name}`, ...tools.flatMap(placeOfResource)]
  })
}

/** A place is an entry of a section, or a tool or a part of one. Where an entry's parts are named, only those count. */
function errorsIn(project: Project, placesOf: () => string[]): Problem[] {
  const errors = checkProject(project).filter(isError)
  const places = new Set(errors.length > 0 ? placesOf() : [])
  // Every run reads every variable.
  return errors.filter(({ path }) => {
    const isIn = (keys: number) => places.has(path.split('.', keys).join('.'))
    return path.startsWith('variables.') || isIn(4) || (isIn(2) && !isIn(3))
  })
}

/** The errors that keep an agent from running: those in it, or in anything that it can reach. */
export const problemsBlocking = (project: Project, agent: string): Problem[] =>
  errorsIn(project, () => placesReachedBy(project, agent))

/** The errors that keep one tool from being called. */
export function problemsOfTool(project: Project, owner: Owner, name: string): Problem[] {
  const tool = toolAt(project, owner, name)
  const target = toolTarget(tool)
  return errorsIn(project, () => [
    `${owner.section}.${owner.name}.tools.${name}`,
    ...placeOfResource(tool),
    ...(target === undefined ? [] : placesReachedBy(project, target)),
  ])
}

/** Throws unless `agent` exists and nothing blocks it. */
export function assertRunnable(project: Project, agent: string | undefined): asserts agent is string {
  if (agent === undefined) throw new BatonError('unknown-agent', `"${project.name}" has no agents yet. Add one first.`)
  if (!own(project.agents, agent)) {
    const names = Object.keys(project.agents ?? {})
    const remedy = didYouMean(agent, names, `Its agents are: ${names.slice(0, 20).join(', ') || 'none'}.`)
    throw new BatonError('unknown-agent', `"${project.name}" has no agent named "${agent}". ${remedy}`)
  }
  const problems = problemsBlocking(project, agent)
  if (problems.length > 0) throw new ProblemsError(problems, `"${agent}" cannot run until this is fixed:`)
}

import { BatonError } from '../baton-error.ts'
import { reachableAgents } from '../document/delegations.ts'
import type { Project } from '../document/project.ts'
import { ownerOf } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { isError, type Problem, ProblemsError } from '../problem.ts'
import { checkConditions } from './check-conditions.ts'
import { checkCycles } from './check-cycles.ts'
import { checkParams } from './check-params.ts'
import { checkReferences } from './check-references.ts'
import { checkTriggers } from './check-triggers.ts'
import { checkTypes } from './check-types.ts'
import { didYouMean } from './did-you-mean.ts'

const CHECKS = [checkReferences, checkCycles, checkParams, checkTypes, checkConditions, checkTriggers]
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

/** The errors that keep an agent from running: those in it, or in anything that it can reach. */
export function problemsBlocking(project: Project, agent: string): Problem[] {
  const errors = checkProject(project).filter(isError)
  if (errors.length === 0) return errors
  const places = new Set<string>()
  for (const name of reachableAgents(project, agent).keys()) {
    const owner = ownerOf(project, name)
    places.add(`agents.${name}`).add(`${owner.section}.${owner.name}`)
  }
  return errors.filter((problem) => places.has(problem.path.split('.', 2).join('.')))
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

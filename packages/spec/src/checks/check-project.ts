import { BatonError } from '../baton-error.ts'
import type { Project } from '../document/project.ts'
import { checkNotifications } from '../notifications/check-notifications.ts'
import { own } from '../own.ts'
import { type Problem, ProblemsError } from '../problem.ts'
import { checkTests } from '../tests/check-tests.ts'
import { valueUses } from '../values/value-uses.ts'
import { problemsBlocking } from './blocking-problems.ts'
import { checkCycles } from './check-cycles.ts'
import { checkExpressions, checkInputs } from './check-expressions.ts'
import { checkMentions } from './check-mentions.ts'
import { checkModels } from './check-models.ts'
import { checkParams } from './check-params.ts'
import { checkIds, checkReferences } from './check-references.ts'
import { checkResources } from './check-resources.ts'
import { checkSignIns } from './check-sign-ins.ts'
import { checkSteps } from './check-steps.ts'
import { checkSummaries } from './check-summaries.ts'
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
  checkMentions,
  checkResources,
  checkSignIns,
  checkTypes,
  checkExpressions,
  checkInputs,
  checkSummaries,
  checkModels,
  checkTriggers,
  checkNotifications,
  checkTests,
]

/** A setting that names a value is checked once that is filled in. */
function findProblems(project: Project): Problem[] {
  const problems = CHECKS.flatMap((check) => [...check(project)])
  const named = new Set(problems.length > 0 ? valueUses(project).map(({ path }) => path.join('.')) : [])
  return problems.filter(({ path }) => !named.has(path))
}

const checked = new WeakMap<Project, Problem[]>()

/**
 * The mistakes that a draft may be stored with, but not published with.
 * The result is kept for the object, so a document must not be changed in place after it was checked.
 */
export function checkProject(project: Project): Problem[] {
  const problems = checked.get(project) ?? findProblems(project)
  checked.set(project, problems)
  return problems
}

/** Throws unless `agent` exists and nothing blocks it. */
export function assertRunnable(project: Project, agent: string | undefined): asserts agent is string {
  if (agent === undefined) throw new BatonError('unknown-agent', `"${project.name}" has no agents yet. Add one first.`)
  if (!own(project.agents, agent)) {
    const names = Object.keys(project.agents ?? {})
    const remedy = didYouMean(agent, names, `Its agents are: ${names.slice(0, 20).join(', ') || 'none'}.`)
    throw new BatonError('unknown-agent', `"${project.name}" has no agent named "${agent}". ${remedy}`)
  }
  const problems = problemsBlocking(project, agent, checkProject(project))
  if (problems.length > 0) throw new ProblemsError(problems, `"${agent}" cannot run until this is fixed:`)
}

import { defaultMaxIterations } from '../document/defaults.ts'
import type { Link } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { ASSUMED_ITEMS, mostItems } from './most-items.ts'
import { teamOf, triggeredAgents } from './team.ts'

/** The model calls that one invocation of an agent may make: `iterations`, plus each part's `times` its own calls. */
export interface IterationBudget {
  agent: string
  /** None for a sequence. */
  iterations: number
  parts: { times: number; budget: IterationBudget }[]
  modelCalls: number
}

const costliest = (budgets: IterationBudget[]): IterationBudget[] =>
  budgets.toSorted((a, b) => b.modelCalls - a.modelCalls || 0).slice(0, 1)

/**
 * The budget of the costliest agent that a run can start at, if every iteration but the last delegates once, to the
 * costliest specialist. Parallel calls, and hand-offs that come back, can make more: only the run's limit bounds those.
 */
export function iterationBudget(project: Project): IterationBudget | undefined {
  const { links, bottomUp } = teamOf(project)
  const budgets = new Map<string, IterationBudget>()
  const budgetsOf = (agents: string[]) => agents.flatMap((agent) => budgets.get(agent) ?? [])
  for (const agent of bottomUp) {
    const behaviour = behaviourOf(project, agent)
    const iterations = behaviour ? (behaviour.maxIterations ?? defaultMaxIterations(behaviour)) : 0
    const below = (test: (link: Link) => boolean | undefined) =>
      budgetsOf((links.get(agent) ?? []).flatMap((link) => (test(link) ? link.to : [])))
    const once = [
      ...below(({ kind, name }) => kind === 'delegation' && behaviour?.before?.some(({ tool }) => tool === name)),
      ...costliest(below(({ kind }) => kind === 'handoff')),
    ]
    const chosen = below(
      ({ kind, name }) => kind === 'delegation' && iterations > 1 && !own(behaviour?.tools, name)?.hidden,
    )
    const entry = own(project.agents, agent)
    const stages = entry?.kind === 'sequence' ? entry.stages : []
    const parts = [
      ...stages.flatMap(({ agent, forEach }, index) => {
        const times = forEach ? (mostItems(project, stages, index) ?? ASSUMED_ITEMS) : 1
        return budgetsOf([agent]).map((budget) => ({ times, budget }))
      }),
      ...costliest(chosen).map((budget) => ({ times: iterations - 1, budget })),
      ...once.map((budget) => ({ times: 1, budget })),
    ]
    const modelCalls = parts.reduce((sum, { times, budget }) => sum + times * budget.modelCalls, iterations)
    budgets.set(agent, { agent, iterations, parts, modelCalls })
  }
  const triggered = budgetsOf(triggeredAgents(project))
  return costliest(triggered.length > 0 ? triggered : [...budgets.values()])[0]
}

import { own } from '../own.ts'
import type { Stage } from './agent.ts'
import type { Project } from './project.ts'
import { behaviourOf } from './resolve-agent.ts'

/** The model calls without which an agent cannot answer. */
export function fewestCalls(project: Project, name: string, above: string[] = []): number {
  const agent = own(project.agents, name)
  if (above.includes(name)) return 0
  if (agent?.kind === 'sequence') return fewestCallsOfStages(project, agent.stages, [...above, name])
  const { toolChoice, tools = {} } = behaviourOf(project, name) ?? {}
  const offered = Object.values(tools)
  const mustCall = offered.some((tool) => !tool.hidden && !tool.availableWhen) && toolChoice === 'required'
  return mustCall ? 2 : 1
}

/** A list may be empty, so a For each stage counts for nothing. */
export const fewestCallsOfStages = (project: Project, stages: Stage[], above: string[] = []): number =>
  stages.reduce((sum, { agent, forEach }) => sum + (forEach ? 0 : fewestCalls(project, agent, above)), 0)

/** Whether a stage goes over the answers of a For each stage just before it, and so has as many items. */
export const isChained = (stages: Stage[], index: number): boolean =>
  stages[index]?.forEach?.trim() === 'previous' && Boolean(stages[index - 1]?.forEach)

/** The fewest model calls that the For each stage at `index` and the stages after it make: for each item, and once. */
export function fewestCallsFrom(project: Project, stages: Stage[], index: number): { each: number; once: number } {
  let end = index + 1
  while (isChained(stages, end)) end++
  const each = stages.slice(index, end).reduce((sum, { agent }) => sum + fewestCalls(project, agent), 0)
  return { each, once: fewestCallsOfStages(project, stages.slice(end)) }
}

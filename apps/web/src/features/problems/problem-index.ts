import { own, type Problem, type Project } from '@baton/spec'
import { problemsOf } from '../../document/document-store.ts'

const NONE: Problem[] = []
const indexes = new WeakMap<Problem[], Map<string, Problem[]>>()

/** By the path of the agent, definition, trigger or tool that they are in. */
export function indexOf<T extends Problem>(problems: T[]): Map<string, T[]> {
  const index = new Map<string, T[]>()
  for (const problem of problems) {
    const keys = problem.path.split('.')
    for (const length of keys[2] === 'tools' ? [2, 4] : [2]) {
      const path = keys.slice(0, length).join('.')
      if (!index.has(path)) index.set(path, [])
      index.get(path)?.push(problem)
    }
  }
  return index
}

/** The problems in an agent, definition, trigger or tool, given by its path. Cheap enough for every card to ask. */
export function problemsIn(project: Project, path: string): Problem[] {
  const problems = problemsOf(project)
  const index = indexes.get(problems) ?? indexOf(problems)
  indexes.set(problems, index)
  return index.get(path) ?? NONE
}

/** An instance cannot run while its definition has a problem, so those count as its own. */
export function agentProblems(project: Project, name: string): Problem[] {
  const agent = own(project.agents, name)
  const inherited = agent?.kind === 'instance' ? problemsIn(project, `definitions.${agent.definition}`) : NONE
  return [...problemsIn(project, `agents.${name}`), ...inherited]
}

import { reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf, type Owner, ownerOf } from '../document/resolve-agent.ts'
import { resourceOf } from '../document/resource-of.ts'
import { toolAt } from '../edits/tool-edits.ts'
import { isUnmetNeed } from '../needs/unmet-codes.ts'
import { isError, type Problem } from '../problem.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind, toolTarget } from '../tools/tool-kinds.ts'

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
function errorsIn(problems: Problem[], placesOf: () => string[]): Problem[] {
  const errors = problems.filter(isError)
  const places = new Set(errors.length > 0 ? placesOf() : [])
  // Every run reads every variable, and is told the date.
  return errors.filter(({ path }) => {
    const isIn = (keys: number) => places.has(path.split('.', keys).join('.'))
    return path.startsWith('variables.') || path === 'timeZone' || isIn(4) || (isIn(2) && !isIn(3))
  })
}

/** Of a project's problems, the errors in an agent, in anything that it can reach, or in a guardrail. */
export const problemsReachedBy = (project: Project, agent: string, problems: Problem[]): Problem[] =>
  errorsIn(problems, () => [
    ...placesReachedBy(project, agent),
    ...Object.keys(project.guardrails ?? {}).map((name) => `guardrails.${name}`),
  ])

/** Those of them that keep it from being tried. What the server lacks fails only the call that needs it. */
export const problemsBlocking = (project: Project, agent: string, problems: Problem[]): Problem[] =>
  problemsReachedBy(project, agent, problems).filter((problem) => !isUnmetNeed(problem))

/** Of a project's problems, the errors that keep one tool from being called. */
export function problemsOfTool(project: Project, owner: Owner, name: string, problems: Problem[]): Problem[] {
  const tool = toolAt(project, owner, name)
  const target = toolTarget(tool)
  return errorsIn(problems, () => [
    `${owner.section}.${owner.name}.tools.${name}`,
    ...placeOfResource(tool),
    ...(target === undefined ? [] : placesReachedBy(project, target)),
  ])
}

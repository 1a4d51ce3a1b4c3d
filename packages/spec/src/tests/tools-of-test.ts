import { defaultAgent } from '../document/defaults.ts'
import { reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { ownerOf } from '../document/resolve-agent.ts'
import { memberName, type PlacedTool, toolForMember, toolsOfProject } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { TestCase } from './test-case.ts'

export const agentOfTest = (project: Project, test: TestCase): string | undefined => test.agent ?? defaultAgent(project)

/** The tools of every agent that the test can reach. */
export function toolsOfTest(project: Project, test: TestCase): PlacedTool[] {
  const reached = [...reachableAgents(project, agentOfTest(project, test) ?? '').keys()]
  const owners = new Set(
    reached.map((agent) => ownerOf(project, agent)).map(({ section, name }) => `${section}.${name}`),
  )
  return [...toolsOfProject(project)].filter(({ owner }) => owners.has(`${owner.section}.${owner.name}`))
}

/** What a model calls the tool by: its name, or those of the members that the document lists. */
export function callablesOf({ name, tool }: PlacedTool): { name: string; tool: Tool }[] {
  const { members } = toolKind(tool)
  if (!members) return [{ name, tool }]
  return Object.entries(members(tool) ?? {}).map(([member, settings]) => ({
    name: memberName(member, settings),
    tool: toolForMember(tool, member),
  }))
}

/**
 * The name by which a model calls each of one agent's tools, and each member that the document lists. As in a run, a
 * member whose name is also another's has its tool's name in front.
 */
export function offeredNames(tools: Record<string, Tool> = {}): { tool: string; member?: string; name: string }[] {
  const all = Object.entries(tools).flatMap(([key, tool]): ReturnType<typeof offeredNames> => {
    const { members } = toolKind(tool)
    if (!members) return [{ tool: key, name: key }]
    return Object.entries(members(tool) ?? {}).map(([member, settings]) => ({
      tool: key,
      member,
      name: memberName(member, settings),
    }))
  })
  const rivals = all.filter(({ tool, member }) => member !== undefined || !tools[tool]?.hidden)
  return all.map((one) =>
    one.member !== undefined && rivals.some((other) => other !== one && other.name === one.name)
      ? { ...one, name: `${one.tool}_${one.name}` }
      : one,
  )
}

/** Whether it stands for tools whose names only a server knows. */
export const hasUnlistedMembers = ({ tool }: PlacedTool): boolean =>
  toolKind(tool).members !== undefined && toolKind(tool).members?.(tool) === undefined

import { BatonError } from '../baton-error.ts'
import { moveDismissals } from '../doctor/dismissals.ts'
import type { Behaviour } from '../document/agent.ts'
import { renamePlaceholder } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import { instructionTexts } from '../document/templates-of.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind, toolTarget } from '../tools/tool-kinds.ts'
import { cycleIfAttached, refuseCycle } from './cycle-guards.ts'
import { assertFreeName, existing, removeEntry, withKeyRenamed } from './named-records.ts'
import { followToolNames } from './tool-names-in-tests.ts'

function behaviourAt(project: Project, { section, name }: Owner): Behaviour {
  if (section === 'definitions') return existing(project.definitions, name, 'definition')
  const agent = existing(project.agents, name, 'agent')
  if (agent.kind === 'sequence')
    throw new BatonError('sequence-has-no-tools', `"${name}" is a sequence, which has stages and no tools.`)
  if (agent.kind !== 'instance') return agent
  const message = `"${name}" takes its tools from the definition ${agent.definition}. Change them there.`
  throw new BatonError('instance-has-no-tools', message)
}

export const toolAt = (project: Project, owner: Owner, name: string): Tool =>
  existing(behaviourAt(project, owner).tools, name, 'tool')

export function addTool(project: Project, owner: Owner, name: string, tool: Tool): void {
  const behaviour = behaviourAt(project, owner)
  assertFreeName(behaviour.tools, name, 'a tool')
  const target = toolTarget(tool)
  if (target !== undefined) refuseCycle(cycleIfAttached(project, owner, target, toolKind(tool).link))
  behaviour.tools ??= {}
  behaviour.tools[name] = tool
}

/** Replaces a tool where it stands, and takes its mentions along to a new name. A tool that is part of a cycle already can still be edited. */
export function updateTool(project: Project, owner: Owner, name: string, newName: string, tool: Tool): void {
  const behaviour = behaviourAt(project, owner)
  const before = existing(behaviour.tools, name, 'tool')
  if (newName !== name) assertFreeName(behaviour.tools, newName, 'a tool')
  const target = toolTarget(tool)
  const { link } = toolKind(tool)
  if (target !== undefined && (target !== toolTarget(before) || link !== toolKind(before).link)) {
    refuseCycle(cycleIfAttached(project, owner, target, link))
  }
  for (const step of behaviour.before ?? []) if (step.tool === name) step.tool = newName
  for (const { edit } of instructionTexts(owner, behaviour))
    edit((text) => renamePlaceholder(text, 'tools', name, newName))
  const tools = { ...behaviour.tools }
  behaviour.tools = { ...withKeyRenamed(behaviour.tools, name, newName), [newName]: tool }
  followToolNames(project, { owner, before: tools, after: behaviour.tools, from: name, to: newName })
  moveDismissals(project, [owner.section, owner.name, 'tools', name], [owner.section, owner.name, 'tools', newName])
}

/** Sets what the model calls one of the server's tools that `name` includes. Undefined goes back to the server's name for it. */
export function renameMember(
  project: Project,
  owner: Owner,
  name: string,
  member: string,
  to: string | undefined,
): void {
  const tool = toolAt(project, owner, name)
  if (tool.kind !== 'mcp') throw new BatonError('unknown-tool', `"${name}" is not an MCP server.`)
  const { name: _, ...others } = existing(tool.include, member, 'tool')
  const include = { ...tool.include, [member]: to === undefined ? others : { name: to, ...others } }
  updateTool(project, owner, name, name, { ...tool, include })
}

/** Removes the `before` steps that run it too. The agent that it called stays in the project. */
export function removeTool(project: Project, owner: Owner, name: string): void {
  const behaviour = behaviourAt(project, owner)
  existing(behaviour.tools, name, 'tool')
  removeEntry(behaviour, 'tools', name)
  moveDismissals(project, [owner.section, owner.name, 'tools', name])
  if (!behaviour.before) return
  behaviour.before = behaviour.before.filter((step) => step.tool !== name)
  if (behaviour.before.length === 0) delete behaviour.before
}

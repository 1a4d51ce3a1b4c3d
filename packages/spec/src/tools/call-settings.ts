import { MAX_NAME_LENGTH } from '../document/name-rules.ts'
import type { Project } from '../document/project.ts'
import { behaviours, type Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import type { ApprovalRule } from './approval.ts'
import type { Tool } from './index.ts'
import type { CallSettings, MemberSettings } from './tool-kind.ts'
import { toolKind } from './tool-kinds.ts'

export interface PlacedTool {
  owner: Owner
  name: string
  tool: Tool
  path: Path
}

export function* toolsOfProject(project: Project): Generator<PlacedTool> {
  for (const [owner, behaviour] of behaviours(project)) {
    for (const [name, tool] of Object.entries(behaviour.tools ?? {})) {
      yield { owner, name, tool, path: [owner.section, owner.name, 'tools', name] }
    }
  }
}

/** Every place that says how calls are treated: each tool, and each member that a tool names. */
export function* callSettingsOf(project: Project): Generator<PlacedTool & { settings: CallSettings }> {
  for (const placed of toolsOfProject(project)) {
    const { tool, path } = placed
    yield { ...placed, settings: tool }
    for (const [member, settings] of Object.entries(toolKind(tool).members?.(tool) ?? {})) {
      yield { ...placed, path: [...path, 'include', member], settings }
    }
  }
}

/** The tool as it applies to one of its members, whose own settings come first. Both guards must hold. */
export function toolForMember<T extends Tool>(tool: T, member: string | undefined): T {
  if (member === undefined) return tool
  const { name: _, ...settings } = own(toolKind(tool).members?.(tool), member) ?? {}
  const guards = [tool.availableWhen, settings.availableWhen].filter(Boolean)
  return {
    ...tool,
    ...settings,
    // A line break ends a comment at the end of a condition.
    availableWhen: guards.length > 1 ? `(${guards.join('\n) && (')}\n)` : guards[0],
    inputs: { ...tool.inputs, ...settings.inputs },
    set: { ...tool.set, ...settings.set },
  }
}

/** What a model calls a member. Its own name is made into one that every model server accepts. */
export const memberName = (member: string, settings?: MemberSettings): string =>
  settings?.name ?? member.replace(/[^\w-]/g, '_').slice(0, MAX_NAME_LENGTH)

/** The tool as it applies to each member that the document lists, or else the tool itself. */
export function callsOfTool(tool: Tool): Tool[] {
  const members = toolKind(tool).members?.(tool)
  return members ? Object.keys(members).map((member) => toolForMember(tool, member)) : [tool]
}

/** A tool's or a member's approval in its long form, or undefined if it needs none. A kind may ask by default. */
export function approvalRule(settings: Tool | CallSettings): ApprovalRule | undefined {
  const approval = settings.approval ?? ('kind' in settings && toolKind(settings).defaults.approval)
  return approval === true ? {} : approval || undefined
}

import type { Behaviour } from '../document/agent.ts'
import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import type { Path } from '../problem.ts'
import { TASK_PARAMETERS } from '../tools/agent/agent-tool-kind.ts'
import { memberName, toolForMember } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'

/** A tool, or one member of a tool, that a model may be offered. */
export interface OfferedTool {
  name: string
  path: Path
  tool: Tool
  /** As written. Empty where the model gets the default, or a server's own. */
  description: string
  guard: string
}

/** A tool that stands for all of a server's counts as one, since the document does not list them. */
export function offeredTools({ section, name: owner }: Owner, { tools = {} }: Behaviour): OfferedTool[] {
  const offered: OfferedTool[] = []
  const offer = (name: string, path: Path, tool: Tool, description = '') =>
    offered.push({ name, path, tool, description: description.trim(), guard: tool.availableWhen ?? '' })
  for (const [name, tool] of Object.entries(tools)) {
    if (tool.hidden) continue
    const path = [section, owner, 'tools', name]
    const { members } = toolKind(tool)
    const included = members?.(tool)
    if (!included) offer(name, path, tool, members ? '' : tool.description)
    for (const [member, settings] of Object.entries(included ?? {})) {
      offer(
        memberName(member, settings),
        [...path, 'include', member],
        toolForMember(tool, member),
        settings.description,
      )
    }
  }
  return offered
}

/** Whether a call gives a task to an agent, in the project or remote. */
export const takesTask = (tool: Tool, project: Project): boolean =>
  toolKind(tool).parameters(tool, project) === TASK_PARAMETERS

export const leadsToAgent = (tool: Tool, project: Project): boolean =>
  toolKind(tool).link !== undefined || takesTask(tool, project)

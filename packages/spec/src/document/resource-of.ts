import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { Project } from './project.ts'
import type { Resource, ResourceSection } from './resources.ts'

/** The resource that a tool names, whether it exists or not, with the key under which the tool names it. */
export function resourceOf(tool: Tool): { section: ResourceSection; name: string; key: string } | undefined {
  const { uses } = toolKind(tool)
  return uses && { section: uses.section, key: uses.key, name: String(Reflect.get(tool, uses.key)) }
}

export const resourcesIn = (project: Project, section: ResourceSection): Record<string, Resource> =>
  project[section] ?? {}

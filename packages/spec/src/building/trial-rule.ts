import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { resourceOf, resourcesIn } from '../document/resource-of.ts'
import { hasSideEffects } from '../fork/side-effects.ts'
import { isRecord, own } from '../own.ts'
import { approvalRule, toolsOfProject } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import type { OAuthSettings } from '../tools/oauth.ts'
import { callKeys } from '../tools/tool-kind.ts'
import { toolKind } from '../tools/tool-kinds.ts'

/** They say how a call is treated, and not where it goes. */
const TREATMENT = new Set([...Object.keys(callKeys), 'hidden', 'include', 'topK'])

const withoutKeys = (record: object, isLeftOut: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !isLeftOut(key)))

const unworded = (entry: unknown, ...more: (string | undefined)[]) =>
  isRecord(entry) && withoutKeys(entry, (key) => key === 'description' || more.includes(key))

/** All that decides where a tool's calls go, and with which secrets. */
function destinationOf(tool: Tool, project: Project): unknown {
  const used = resourceOf(tool)
  const resource = used && own<Record<string, unknown>>(resourcesIn(project, used.section), used.name)
  const { under, key = '' } = toolKind(tool).uses?.part ?? {}
  const part = under && own(resource?.[under] as Record<string, unknown> | undefined, Reflect.get(tool, key))
  return [withoutKeys(tool, (name) => TREATMENT.has(name)), unworded(resource, under), unworded(part)]
}

/**
 * Decides what a trial of `tried` may do outside Baton. A model wrote that document, perhaps after it had read a
 * stranger's text. So it reaches only what a person has put into the `draft`, and only to read.
 */
export function trialRule(draft: Project, tried: Project) {
  const known = [...toolsOfProject(draft)].map(({ tool }) => tool)
  /** `oauth` is the sign-in that a delegation above the tool lends it. */
  function twinsOf(tool: Tool, oauth: OAuthSettings | undefined): Tool[] {
    if (oauth && !known.some((other) => sameData(other.oauth, oauth))) return []
    const destination = destinationOf(tool, tried)
    return known.filter((other) => other.kind === tool.kind && sameData(destinationOf(other, draft), destination))
  }
  return {
    mayList: (tool: Tool, oauth?: OAuthSettings): boolean => twinsOf(tool, oauth).length > 0,
    mayCall(tool: Tool, oauth?: OAuthSettings): boolean {
      const { link, fillsVariables, reach } = toolKind(tool)
      if (link || fillsVariables) return true
      if (hasSideEffects(tool, tried)) return false
      if (reach?.(tool, tried)) return reach(tool, tried) === 'inside'
      // Nobody is asked in a trial, so what the draft does only with approval is not done.
      return twinsOf(tool, oauth).some((twin) => !approvalRule(twin) && !hasSideEffects(twin, draft))
    },
  }
}

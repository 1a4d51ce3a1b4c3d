import type { Project } from '../document/project.ts'
import { stagesOfProject } from '../document/resolve-agent.ts'
import { resourceOf } from '../document/resource-of.ts'
import { RESOURCE_SECTIONS, type ResourceUse } from '../document/resources.ts'
import { OWN_USES, pointAtResource } from '../edits/resource-edits.ts'
import type { Path } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { toolKind, toolTarget } from '../tools/index.ts'
import type { EntrySection } from './entries.ts'

/** A place that names an entry, which may not exist. */
export interface EntryReference extends ResourceUse {
  section: EntrySection
  /** Set if the name means something of Baton's own wherever no entry has it. */
  isBuiltIn?: boolean
}

function toAgent(holder: object, name: string, path: Path): EntryReference {
  return { section: 'agents', name, path, rename: (agent) => Object.assign(holder, { agent }) }
}

export function* entryReferences(project: Project): Generator<EntryReference> {
  for (const { tool, path } of toolsOfProject(project)) {
    const [target, used] = [toolTarget(tool), resourceOf(tool)]
    if (target !== undefined) yield toAgent(tool, target, path)
    if (!used) continue
    const isBuiltIn = toolKind(tool).uses?.builtIns?.includes(used.name)
    yield { section: used.section, name: used.name, path, isBuiltIn, rename: (to) => pointAtResource(tool, to) }
  }
  for (const { stage, path } of stagesOfProject(project)) yield toAgent(stage, stage.agent, path)
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    yield toAgent(trigger, trigger.agent, ['triggers', name])
  }
  for (const [name, test] of Object.entries(project.tests ?? {})) {
    if (test.agent !== undefined) yield toAgent(test, test.agent, ['tests', name])
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'instance') continue
    const rename = (definition: string) => Object.assign(agent, { definition })
    yield { section: 'definitions', name: agent.definition, path: ['agents', name], rename }
  }
  for (const section of RESOURCE_SECTIONS) {
    for (const use of OWN_USES[section]?.(project) ?? []) yield { ...use, section }
  }
}

/** The key of the entry in which a reference stands. */
export const holderKey = ({ path }: EntryReference): string => path.slice(0, 2).join('.')

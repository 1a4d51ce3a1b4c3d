import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { Project } from './project.ts'
import type { ResourceSection, ResourceUse } from './resources.ts'

const HOLDER_SECTIONS = ['definitions', 'agents', 'triggers', 'tests'] as const

/** An entry of the document that can name others. */
interface Holder {
  section: (typeof HOLDER_SECTIONS)[number]
  name: string
}

/** A place that names an entry, which may not exist. Its `path` leads to the tool, stage or entry that has the name. */
export interface EntryReference extends ResourceUse {
  kind: 'delegation' | 'handoff' | 'stage' | 'trigger' | 'test' | 'instance' | 'resource'
  section: 'agents' | 'definitions' | ResourceSection
  from: Holder
  /** Set if the name means something of Baton's own wherever no entry has it. */
  isBuiltIn?: boolean
}

/**
 * All that one entry names. Edits, checks, the library and the canvas are built on this, so a new key that names an
 * entry is added here. Only variables, which stand inside texts, have a walk of their own: `variableUsesOf`.
 */
export function* referencesFrom(project: Project, from: Holder): Generator<EntryReference> {
  const at = (holder: object, key: string, ...below: Path) => ({
    from,
    name: String(Reflect.get(holder, key)),
    path: [from.section, from.name, ...below],
    rename: (to: string) => void Object.assign(holder, { [key]: to }),
  })
  if (from.section === 'triggers' || from.section === 'tests') {
    const entry = own<{ agent?: string }>(project[from.section], from.name)
    const kind = from.section === 'tests' ? 'test' : 'trigger'
    if (entry?.agent !== undefined) yield { kind, section: 'agents', ...at(entry, 'agent') }
    return
  }
  const agent = from.section === 'agents' ? own(project.agents, from.name) : undefined
  if (agent?.kind === 'instance') {
    yield { kind: 'instance', section: 'definitions', ...at(agent, 'definition') }
  } else if (agent?.kind === 'sequence') {
    for (const [index, stage] of agent.stages.entries()) {
      yield { kind: 'stage', section: 'agents', ...at(stage, 'agent', 'stages', index) }
    }
  } else {
    const behaviour = from.section === 'agents' ? agent : own(project.definitions, from.name)
    for (const [name, tool] of Object.entries(behaviour?.tools ?? {})) {
      const { link, uses } = toolKind(tool)
      if (link) yield { kind: link, section: 'agents', ...at(tool, 'agent', 'tools', name) }
      if (!uses) continue
      const place = at(tool, uses.key, 'tools', name)
      yield { kind: 'resource', section: uses.section, isBuiltIn: uses.builtIns?.includes(place.name), ...place }
    }
  }
}

export function* entryReferences(project: Project): Generator<EntryReference> {
  for (const section of HOLDER_SECTIONS) {
    for (const name of Object.keys(project[section] ?? {})) yield* referencesFrom(project, { section, name })
  }
}

export const referencesTo = (project: Project, section: EntryReference['section'], name: string): EntryReference[] =>
  [...entryReferences(project)].filter((reference) => reference.section === section && reference.name === name)

export const instancesOf = (project: Project, definition: string): string[] =>
  referencesTo(project, 'definitions', definition).map(({ from }) => from.name)

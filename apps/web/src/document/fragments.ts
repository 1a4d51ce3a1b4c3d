import {
  addAgent,
  addDefinition,
  addResource,
  addTrigger,
  type Behaviour,
  FORMAT,
  instancesOf,
  type LayoutSection,
  own,
  type Position,
  type Project,
  RESOURCE_SECTIONS,
  type Resource,
  resourceKind,
  resourceOf,
  resourcesIn,
  toolsOfProject,
  toolTarget,
  triggerPath,
  uniqueName,
  usesOf,
  withoutDefaults,
} from '@baton/spec'
import { sameData } from './same-data.ts'

/** The names of some of a project's entries. */
export type Entries = Record<'agents' | 'definitions' | 'triggers', string[]>

const pick = <T>(record: Record<string, T> | undefined, names: string[]) => {
  const wanted = new Set(names)
  return Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => wanted.has(name)))
}

/** A project of its own that holds the entries, and the definitions and resources that they need. */
export function copyFragment(project: Project, entries: Entries, layout = project.layout): Project {
  const agents = pick(project.agents, entries.agents)
  const needed = Object.values(agents).flatMap((agent) => (agent.kind === 'instance' ? [agent.definition] : []))
  const fragment: Project = {
    format: FORMAT,
    name: project.name,
    definitions: pick(project.definitions, [...entries.definitions, ...needed]),
    agents,
    triggers: pick(project.triggers, entries.triggers),
    layout: { agents: pick(layout?.agents, entries.agents), triggers: pick(layout?.triggers, entries.triggers) },
  }
  const used = [...toolsOfProject(fragment)].flatMap(({ tool }) => resourceOf(tool) ?? [])
  for (const section of RESOURCE_SECTIONS) {
    const uses: Iterable<{ name: string }> =
      resourceKind(section).uses?.(fragment) ?? used.filter((resource) => resource.section === section)
    const names = Array.from(uses, ({ name }) => name)
    Object.assign(fragment, { [section]: pick(resourcesIn(project, section), names) })
  }
  return withoutDefaults(fragment)
}

/** Gives each name one that is not in `taken`. A name that is free keeps itself. */
function freeNames(names: string[], taken: string[]): Map<string, string> {
  const used = new Set([...taken, ...names])
  return new Map(
    names.map((name) => {
      const free = taken.includes(name) ? uniqueName(name, used) : name
      used.add(free)
      return [name, free]
    }),
  )
}

/** A definition that only came along for its instances is not added again where the project has the same one. */
function definitionsToAdd(project: Project, fragment: Project): string[] {
  const [present, wanted] = [project, fragment].map(
    ({ name, definitions }) => withoutDefaults({ format: FORMAT, name, definitions }).definitions,
  )
  return Object.keys(wanted ?? {}).filter(
    (name) => instancesOf(fragment, name).length === 0 || !sameData(own(present, name), own(wanted, name)),
  )
}

/** An id says only what something was first called in its own project. */
function withoutId(resource: Resource | undefined): Resource | undefined {
  if (!resource || !('id' in resource)) return resource
  const { id: _, ...rest } = resource
  return rest
}

/** Adds the fragment's resources, except those that the project has the same. Its uses follow one that gets another name. */
function pasteResources(draft: Project, project: Project, fragment: Project): void {
  for (const section of RESOURCE_SECTIONS) {
    const present = resourcesIn(
      withoutDefaults({ format: FORMAT, name: project.name, [section]: project[section] }),
      section,
    )
    const wanted = resourcesIn(fragment, section)
    const toAdd = Object.keys(wanted).filter(
      (name) => !sameData(withoutId(own(present, name)), withoutId(own(wanted, name))),
    )
    for (const [name, freeName] of freeNames(toAdd, Object.keys(present))) {
      const resource = withoutId(own(wanted, name))
      if (resource) addResource(draft, section, freeName, resource)
      if (freeName !== name) for (const use of usesOf(fragment, section, name)) use.rename(freeName)
    }
  }
}

/**
 * Adds a fragment to `draft` under free names, ids and paths, and returns the new names. References within the fragment
 * follow; those that leave it stay as they are. `project` is the document that the draft was made from.
 */
export function pasteFragment(
  draft: Project,
  project: Project,
  original: Project,
  place: (section: LayoutSection, name: string) => Position | undefined = () => undefined,
): Entries {
  const fragment = structuredClone(original)
  const keys = (record: object | undefined) => Object.keys(record ?? {})
  const agents = freeNames(keys(fragment.agents), keys(project.agents))
  const triggers = freeNames(keys(fragment.triggers), keys(project.triggers))
  const definitions = freeNames(definitionsToAdd(project, fragment), keys(project.definitions))
  const retarget = ({ tools }: Behaviour) => {
    for (const tool of Object.values(tools ?? {})) {
      const target = agents.get(toolTarget(tool) ?? '')
      if (target) Object.assign(tool, { agent: target })
    }
  }

  pasteResources(draft, project, fragment)
  for (const [name, { id: _, ...definition }] of Object.entries(fragment.definitions ?? {})) {
    const freeName = definitions.get(name)
    retarget(definition)
    if (freeName) addDefinition(draft, freeName, definition)
  }
  for (const [name, { id: _, ...agent }] of Object.entries(fragment.agents ?? {})) {
    if (agent.kind === 'instance') agent.definition = definitions.get(agent.definition) ?? agent.definition
    else if (agent.kind === 'sequence')
      for (const stage of agent.stages) stage.agent = agents.get(stage.agent) ?? stage.agent
    else retarget(agent)
    addAgent(draft, agents.get(name) ?? name, agent, place('agents', name))
  }
  for (const [name, trigger] of Object.entries(fragment.triggers ?? {})) {
    trigger.agent = agents.get(trigger.agent) ?? trigger.agent
    const path = triggerPath(trigger)
    const paths = Object.values(draft.triggers ?? {}).flatMap((other) => triggerPath(other) ?? [])
    if (path && paths.includes(path)) trigger.path = freePath(path, paths)
    addTrigger(draft, triggers.get(name) ?? name, trigger, place('triggers', name))
  }
  return { agents: [...agents.values()], definitions: [...definitions.values()], triggers: [...triggers.values()] }
}

function freePath(path: string, taken: string[]): string {
  const parent = path.slice(0, path.lastIndexOf('/') + 1)
  const siblings = taken.filter((other) => other.startsWith(parent)).map((other) => other.slice(parent.length))
  return parent + uniqueName(path.slice(parent.length), siblings)
}

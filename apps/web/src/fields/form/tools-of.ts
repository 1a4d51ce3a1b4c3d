import { behaviourOf, type Owner, own, type Project, type Tool } from '@baton/spec'

export function toolsOf(project: Project, { section, name }: Owner): Record<string, Tool> {
  return (section === 'agents' ? behaviourOf(project, name) : own(project.definitions, name))?.tools ?? {}
}

import {
  behaviourOf,
  isResourceSection,
  type Project,
  RESOURCE_SECTIONS,
  resourceKind,
  resourcesIn,
  type Trigger,
  triggerKind,
  triggerPath,
} from '@baton/spec'

export const TREE_SECTIONS = ['triggers', 'agents', 'definitions', ...RESOURCE_SECTIONS] as const

export type TreeSectionName = (typeof TREE_SECTIONS)[number]

export const nounOf = (section: TreeSectionName): string =>
  isResourceSection(section) ? resourceKind(section).noun : section.slice(0, -1)

export interface TreeItem {
  name: string
  label: string
  /** What else a search finds it by. */
  keywords: string
}

/** People know a trigger by its path, unless only a service calls that. */
export const triggerLabel = (name: string, trigger: Trigger): string =>
  (triggerKind(trigger).source ? undefined : triggerPath(trigger)) ?? name

export function treeItems(project: Project, section: TreeSectionName): TreeItem[] {
  switch (section) {
    case 'triggers':
      return Object.entries(project.triggers ?? {}).map(([name, trigger]) => ({
        name,
        label: triggerLabel(name, trigger),
        keywords: `${name} ${trigger.agent}`,
      }))
    case 'definitions':
      return Object.entries(project.definitions ?? {}).map(([name, { role = '' }]) => ({
        name,
        label: name,
        keywords: role,
      }))
    case 'agents':
      return Object.keys(project.agents ?? {}).map((name) => ({
        name,
        label: name,
        keywords: behaviourOf(project, name)?.role ?? '',
      }))
    default:
      return Object.entries(resourcesIn(project, section)).map(([name, { description = '' }]) => ({
        name,
        label: name,
        keywords: description,
      }))
  }
}

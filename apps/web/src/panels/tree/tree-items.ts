import {
  behaviourOf,
  isResourceSection,
  nameInWords,
  ownerTitle,
  type Project,
  resourceKind,
  triggerPath,
} from '@baton/spec'
import type { LucideIcon } from 'lucide-react'
import { AGENT_ICON_PICTURES, lookColor } from '../../base/look/avatar.tsx'
import { lookOf } from '../../base/look/look-of.ts'
import { RESOURCE_FACES, triggerFace, triggerTitle } from '../../kinds/faces.ts'

export const TREE_SECTIONS = [
  'triggers',
  'agents',
  'definitions',
  'connections',
  'knowledge',
  'functions',
  'variables',
  'guardrails',
] as const

export type TreeSectionName = (typeof TREE_SECTIONS)[number]

export const nounOf = (section: TreeSectionName): string =>
  isResourceSection(section) ? resourceKind(section).noun : section.slice(0, -1)

export interface TreeItem {
  name: string
  title: string
  icon: LucideIcon
  /** Of the icon, for CSS. */
  color: string
  /** What else a search finds it by, beside its name and title. */
  keywords: string
}

export function treeItems(project: Project, section: TreeSectionName): TreeItem[] {
  switch (section) {
    case 'triggers':
      return Object.entries(project.triggers ?? {}).map(([name, trigger]) => {
        const { label, icon } = triggerFace(trigger)
        const keywords = `${label} ${triggerPath(trigger) ?? ''}`
        return { name, title: triggerTitle(name, trigger), icon, color: 'var(--color-trigger)', keywords }
      })
    case 'agents':
    case 'definitions':
      return Object.keys(project[section] ?? {}).map((name) => {
        const { icon, color } = lookOf(project, { section, name })
        const behaviour = section === 'agents' ? behaviourOf(project, name) : project.definitions?.[name]
        const title = ownerTitle(project, { section, name })
        return {
          name,
          title,
          icon: AGENT_ICON_PICTURES[icon],
          color: lookColor(color),
          keywords: behaviour?.role ?? '',
        }
      })
    case 'guardrails':
      return Object.entries(project.guardrails ?? {}).map(([name, { detect = [], criterion = '' }]) => ({
        name,
        title: nameInWords(name),
        icon: RESOURCE_FACES.guardrails.icon,
        color: 'var(--color-tool)',
        keywords: [...detect, criterion].join(' '),
      }))
    default:
      return Object.entries<{ description?: string }>(project[section] ?? {}).map(([name, { description = '' }]) => ({
        name,
        title: nameInWords(name),
        icon: RESOURCE_FACES[section].icon,
        color: section === 'knowledge' ? lookColor('purple') : 'var(--color-tool)',
        keywords: description,
      }))
  }
}

/** The titles that more than one of the items has. */
export function sharedTitles(items: TreeItem[]): Set<string> {
  const seen = new Set<string>()
  const shared = new Set<string>()
  for (const { title } of items) (seen.has(title) ? shared : seen).add(title)
  return shared
}

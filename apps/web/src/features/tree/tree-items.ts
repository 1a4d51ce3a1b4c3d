import { behaviourOf, type Project, triggerPath } from '@baton/spec'

export type TreeKind = 'trigger' | 'agent' | 'definition'

export interface TreeItem {
  name: string
  label: string
  /** What else a search finds it by. */
  keywords: string
}

export function treeItems(project: Project, kind: TreeKind): TreeItem[] {
  switch (kind) {
    case 'trigger':
      return Object.entries(project.triggers ?? {}).map(([name, trigger]) => ({
        name,
        label: triggerPath(trigger) ?? name,
        keywords: `${name} ${trigger.agent}`,
      }))
    case 'definition':
      return Object.entries(project.definitions ?? {}).map(([name, { role = '' }]) => ({
        name,
        label: name,
        keywords: role,
      }))
    case 'agent':
      return Object.keys(project.agents ?? {}).map((name) => ({
        name,
        label: name,
        keywords: behaviourOf(project, name)?.role ?? '',
      }))
  }
}

/** Whether every word of the query is in the text, in any order and case. */
export function matchesQuery(text: string, query: string): boolean {
  const lower = text.toLowerCase()
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word))
}

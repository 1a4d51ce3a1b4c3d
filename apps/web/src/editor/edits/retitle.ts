import {
  behaviourOf,
  instancesOf,
  nameInWords,
  own,
  ownerOf,
  type Project,
  renameAgent,
  renameTrigger,
  suggestName,
  updateTool,
} from '@baton/spec'
import type { Selection } from '../view/selection.ts'

/** What holds the role that is the title of this and of nothing else. A sequence has no role, and instances share one. */
function roleHolder(project: Project, { kind, name }: Selection) {
  if (kind === 'definition') return own(project.definitions, name)
  const behaviour = kind === 'agent' ? behaviourOf(project, name) : undefined
  const { section, name: definition } = ownerOf(project, name)
  const isShared = section === 'definitions' && instancesOf(project, definition).length > 1
  return isShared ? undefined : behaviour
}

/** The words that stand behind a title, for editing. */
export const titleSource = (project: Project, selection: Selection): string =>
  roleHolder(project, selection)?.role || nameInWords(selection.name)

/** Gives something a new title: as its role if it has one, and otherwise by making its name from the words. */
export function retitle(draft: Project, selection: Selection, title: string): void {
  const holder = roleHolder(draft, selection)
  const nameAmong = (record: object | undefined) =>
    suggestName(title, {
      style: 'camel',
      fallback: selection.name,
      taken: Object.keys(record ?? {}).filter((name) => name !== selection.name),
    })
  if (holder) holder.role = title
  else if (selection.kind === 'agent') renameAgent(draft, selection.name, nameAmong(draft.agents))
  else if (selection.kind === 'trigger') renameTrigger(draft, selection.name, nameAmong(draft.triggers))
  else if (selection.kind === 'tool') {
    const { owner, name } = selection
    const { tools } =
      (owner.section === 'agents' ? behaviourOf(draft, owner.name) : own(draft.definitions, owner.name)) ?? {}
    const tool = own(tools, name)
    if (tool) updateTool(draft, owner, name, nameAmong(tools), tool)
  }
}

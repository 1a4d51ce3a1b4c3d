import {
  type Behaviour,
  type EntryReference,
  entryReferences,
  nameInWords,
  own,
  ownerTitle,
  type Path,
  type Project,
  removeAgent,
  removeDefinition,
  removeNote,
  removeResource,
  removeTool,
  removeTrigger,
  toolTitle,
} from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { type Selection, selectionPath } from '../view/selection.ts'

/** What points at something goes before it, so that nothing is removed twice and no definition is still in use. */
const ORDER: Selection['kind'][] = ['note', 'tool', 'trigger', 'agent', 'definition', 'resource']
const REMOVE = { agent: removeAgent, definition: removeDefinition, trigger: removeTrigger, note: removeNote }

export function removeSelections(draft: Project, selections: Selection[]): void {
  for (const selection of selections.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
    if (selection.kind === 'tool') removeTool(draft, selection.owner, selection.name)
    else if (selection.kind === 'resource') removeResource(draft, selection.section, selection.name)
    else REMOVE[selection.kind](draft, selection.name)
  }
}

const listed = (parts: (string | false)[]) =>
  new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false))

function titleOf(project: Project, selection: Selection): string {
  const { kind, name } = selection
  if (kind === 'agent' || kind === 'definition') return ownerTitle(project, { section: `${kind}s`, name })
  if (selection.kind !== 'tool') return kind === 'note' ? 'the note' : nameInWords(name)
  const { owner } = selection
  return toolTitle(
    project,
    name,
    own(own(project[owner.section] as Record<string, Behaviour>, owner.name)?.tools, name),
  )
}

export function describeSelections(project: Project, selections: Selection[]): string {
  const [only] = selections
  if (only && selections.length === 1) return titleOf(project, only)
  const count = (kind: string) => selections.filter((selection) => selection.kind === kind).length
  return listed(ORDER.toReversed().map((kind) => count(kind) > 0 && countOf(count(kind), kind)))
}

/** Says what went besides the selections themselves, if anything did. */
export function describeSideEffects(before: Project, selections: Selection[]): string | undefined {
  const chosen = new Set(selections.map(selectionPath))
  const isChosen = (path: Path) => chosen.has(path.join('.'))
  const lost = [...entryReferences(before)].filter(
    ({ section, name, path }) =>
      section === 'agents' && isChosen([section, name]) && !isChosen(path.slice(0, 2)) && !isChosen(path),
  )
  const counted = (noun: string, ...kinds: EntryReference['kind'][]) => {
    const count = lost.filter(({ kind }) => kinds.includes(kind)).length
    return count > 0 && countOf(count, noun)
  }
  const gone = listed([
    counted('tool', 'delegation', 'handoff'),
    counted('stage', 'stage'),
    counted('trigger', 'trigger'),
  ])
  const agents = selections.filter(({ kind }) => kind === 'agent')
  return gone ? `Also removed ${gone} that pointed at ${agents.length > 1 ? 'them' : 'it'}.` : undefined
}

import {
  behaviours,
  own,
  type Project,
  removeAgent,
  removeDefinition,
  removeResource,
  removeTool,
  removeTrigger,
  stagesOfProject,
} from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import type { Selection } from '../view/selection.ts'

/** What points at something goes before it, so that nothing is removed twice and no definition is still in use. */
const ORDER: Selection['kind'][] = ['tool', 'trigger', 'agent', 'definition', 'resource']
const REMOVE = { agent: removeAgent, definition: removeDefinition, trigger: removeTrigger }

export function removeSelections(draft: Project, selections: Selection[]): void {
  for (const selection of selections.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
    if (selection.kind === 'tool') removeTool(draft, selection.owner, selection.name)
    else if (selection.kind === 'resource') removeResource(draft, selection.section, selection.name)
    else REMOVE[selection.kind](draft, selection.name)
  }
}

const listed = (parts: (string | false)[]) =>
  new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false))

export function describeSelections(selections: Selection[]): string {
  if (selections.length === 1) return selections[0]?.name ?? ''
  const count = (kind: string) => selections.filter((selection) => selection.kind === kind).length
  return listed(ORDER.toReversed().map((kind) => count(kind) > 0 && countOf(count(kind), kind)))
}

/** Says what went besides the selections themselves, if anything did. */
export function describeSideEffects(before: Project, after: Project, selections: Selection[]): string | undefined {
  const chosen = (kind: string) => selections.filter((selection) => selection.kind === kind).length
  const size = (record: object | undefined) => Object.keys(record ?? {}).length
  const left = new Set([...behaviours(after)].map(([{ section, name }]) => `${section}.${name}`))
  const toolsLeft = (project: Project) =>
    [...behaviours(project)]
      .filter(([{ section, name }]) => left.has(`${section}.${name}`))
      .reduce((sum, [, { tools }]) => sum + size(tools), 0)
  const tools = toolsLeft(before) - toolsLeft(after) - chosen('tool')
  const stagesLeft = (project: Project) =>
    [...stagesOfProject(project)].filter(({ sequence }) => own(after.agents, sequence)).length
  const stages = stagesLeft(before) - stagesLeft(after)
  const triggers = size(before.triggers) - size(after.triggers) - chosen('trigger')
  const gone = listed([
    tools > 0 && countOf(tools, 'tool'),
    stages > 0 && countOf(stages, 'stage'),
    triggers > 0 && countOf(triggers, 'trigger'),
  ])
  return gone ? `Also removed ${gone} that pointed at ${chosen('agent') > 1 ? 'them' : 'it'}.` : undefined
}

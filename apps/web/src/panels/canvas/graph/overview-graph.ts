import { agentTitle, linksOf, own, ownerOf, type Project } from '@baton/spec'
import { agentSize, listedTools, noteSize, triggerSize } from './card-sizes.ts'
import { type Card, type CardId, type Graph, type Link, type LinkData, plainCardId } from './graph.ts'

/** The card for a reference to an agent, whether or not the project has that agent. */
export function agentCard(project: Project, id: string, name: string, connectable: boolean): Card {
  if (!own(project.agents, name)) return { id, type: 'missing', data: { name }, label: `Missing agent ${name}` }
  const size = agentSize(agentTitle(project, name), listedTools(project, name).length)
  return { id, type: 'agent', data: { name, connectable }, label: `Agent ${name}`, select: `agents.${name}`, size }
}

export const triggerCard = (project: Project, id: string, name: string, connectable: boolean): Card => ({
  id,
  type: 'trigger',
  data: { name, connectable },
  label: `Trigger ${name}`,
  select: `triggers.${name}`,
  size: triggerSize(name, own(project.triggers, name)),
})

/** Every trigger, agent, note and link between agents. Dangling references and cycles are drawn like the rest. */
export function overviewGraph(project: Project, idOf: CardId = plainCardId): Graph {
  const cards: Card[] = []
  const links: Link[] = []
  const names = Object.keys(project.agents ?? {})
  const shown = new Set(names)

  for (const [name, { agent }] of Object.entries(project.triggers ?? {})) {
    const source = idOf('triggers', name)
    const data = { broken: !own(project.agents, agent), select: `triggers.${name}` }
    cards.push(triggerCard(project, source, name, true))
    links.push({ id: source, type: 'plain', source, target: idOf('agents', agent), data })
    shown.add(agent)
  }
  const outgoing = new Map(names.map((name) => [name, linksOf(project, name)]))
  for (const [caller, leaving] of outgoing) {
    const callsByTarget = new Map<string, LinkData['calls']['calls']>()
    for (const { to, kind, name } of leaving) callsByTarget.set(to, [...(callsByTarget.get(to) ?? []), { kind, name }])
    for (const [to, calls] of callsByTarget) {
      const [source, target] = [idOf('agents', caller), idOf('agents', to)]
      const isTwoWay = outgoing.get(to)?.some((back) => back.to === caller) ?? false
      const data = { caller, owner: ownerOf(project, caller), calls, isTwoWay }
      links.push({ id: `${source}>${target}`, type: 'calls', source, target, data })
      shown.add(to)
    }
  }
  for (const name of shown) cards.push(agentCard(project, idOf('agents', name), name, true))
  for (const [name, { text }] of Object.entries(project.notes ?? {})) {
    const id = `notes.${name}`
    cards.push({ id, type: 'note', data: { name }, label: 'Note', select: id, size: noteSize(text) })
  }
  return { cards, links }
}

import { behaviourOf, linksOf, own, ownerOf, type Project } from '@baton/spec'
import { approvalLabel } from '../approval-label.ts'
import { type Card, type CardId, type Graph, type Link, plainCardId } from './graph.ts'

/** The card for a reference to an agent, whether or not the project has that agent. */
export function agentCard(project: Project, id: string, name: string, connectable: boolean): Card {
  return own(project.agents, name)
    ? { id, type: 'agent', data: { name, connectable }, label: `Agent ${name}`, select: `agents.${name}` }
    : { id, type: 'missing', data: { name }, label: `Missing agent ${name}` }
}

export const triggerCard = (id: string, name: string, connectable: boolean): Card => ({
  id,
  type: 'trigger',
  data: { name, connectable },
  label: `Trigger ${name}`,
  select: `triggers.${name}`,
})

/** Every trigger, agent and delegation. Dangling references and cycles are drawn like the rest. */
export function overviewGraph(project: Project, idOf: CardId = plainCardId): Graph {
  const cards: Card[] = []
  const links: Link[] = []
  const names = Object.keys(project.agents ?? {})
  const shown = new Set(names)

  for (const [name, { agent }] of Object.entries(project.triggers ?? {})) {
    const source = idOf('triggers', name)
    const data = { broken: !own(project.agents, agent) }
    cards.push(triggerCard(source, name, true))
    links.push({ id: source, type: 'plain', source, target: idOf('agents', agent), data })
    shown.add(agent)
  }
  for (const caller of names) {
    const settings = behaviourOf(project, caller)?.tools
    const toolsByTarget = new Map<string, string[]>()
    for (const { to, name: tool } of linksOf(project, caller)) {
      toolsByTarget.set(to, [...(toolsByTarget.get(to) ?? []), tool])
    }
    for (const [to, tools] of toolsByTarget) {
      const [source, target] = [idOf('agents', caller), idOf('agents', to)]
      const data = { caller, owner: ownerOf(project, caller), tools }
      const labelLength = Math.max(
        ...tools.map((tool) => [tool, approvalLabel(own(settings, tool))].filter(Boolean).join(' · ').length),
      )
      links.push({ id: `${source}>${target}`, type: 'delegation', source, target, labelLength, data })
      shown.add(to)
    }
  }
  for (const name of shown) cards.push(agentCard(project, idOf('agents', name), name, true))
  return { cards, links }
}

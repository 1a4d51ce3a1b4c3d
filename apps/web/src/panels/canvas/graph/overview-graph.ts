import { behaviourOf, linksOf, own, ownerOf, type Project, type Tool } from '@baton/spec'
import { approvalLabel, toolMarks } from '../tool-marks.ts'
import { type Card, type CardId, type Graph, type Link, type LinkData, plainCardId } from './graph.ts'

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

/** The room that a hand-off's icon takes in its label. */
const ICON_LETTERS = 4

const labelOf = (name: string, tool: Tool | undefined): string =>
  [name, approvalLabel(tool), ...toolMarks(tool)].filter(Boolean).join(' · ')

/** Every trigger, agent and link between agents. Dangling references and cycles are drawn like the rest. */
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
  const outgoing = new Map(names.map((name) => [name, linksOf(project, name)]))
  for (const [caller, leaving] of outgoing) {
    const tools = behaviourOf(project, caller)?.tools
    const callsByTarget = new Map<string, LinkData['calls']['calls']>()
    for (const { to, kind, name } of leaving) callsByTarget.set(to, [...(callsByTarget.get(to) ?? []), { kind, name }])
    for (const [to, calls] of callsByTarget) {
      const [source, target] = [idOf('agents', caller), idOf('agents', to)]
      const isTwoWay = outgoing.get(to)?.some((back) => back.to === caller) ?? false
      const data = { caller, owner: ownerOf(project, caller), calls, isTwoWay }
      const labelLength = Math.max(
        ...calls.map(
          ({ kind, name }) => labelOf(name, own(tools, name)).length + (kind === 'handoff' ? ICON_LETTERS : 0),
        ),
      )
      links.push({ id: `${source}>${target}`, type: 'calls', source, target, labelLength, data })
      shown.add(to)
    }
  }
  for (const name of shown) cards.push(agentCard(project, idOf('agents', name), name, true))
  return { cards, links }
}

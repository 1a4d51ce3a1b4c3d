import {
  behaviourOf,
  type Owner,
  own,
  ownerOf,
  type Position,
  type Project,
  referencesTo,
  toolKind,
  toolTarget,
} from '@baton/spec'
import { CARD_SIZES, type Card, type CardId, type Graph, type Link, type Positions, plainCardId } from './graph.ts'
import { agentCard, triggerCard } from './overview-graph.ts'

const SIDE_GAP = 40
const ROW_GAP = 56
const TARGET_GAP = 36
const GAP = 16
const SUBJECT = 'subject'

/** One agent or definition in the middle: triggers on its left, the model on its right, and tools or stages below. */
export function agentGraph(
  project: Project,
  subject: Owner,
  idOf: CardId = plainCardId,
): Graph & { positions: Positions } {
  const cards: Card[] = []
  const links: Link[] = []
  const positions: Positions = new Map()
  const add = (card: Card, position: Position) => {
    cards.push(card)
    positions.set(card.id, position)
  }
  const link = (source: string, target: string, rest: Partial<Extract<Link, { type: 'plain' }>> = {}) =>
    links.push({ id: `${source}>${target}`, type: 'plain', source, target, data: {}, ...rest })

  const { width, height } = CARD_SIZES.subject
  const agent = subject.section === 'agents' ? subject.name : undefined
  const label = `${agent ? 'Agent' : 'Definition'} ${subject.name}`
  const select = `${subject.section}.${subject.name}`
  add({ id: SUBJECT, type: 'subject', data: { owner: subject }, label, select }, { x: -width / 2, y: -height / 2 })

  const entry = agent === undefined ? undefined : own(project.agents, agent)
  const stages = entry?.kind === 'sequence' ? entry.stages : undefined
  if (agent) {
    const column: Card[] = referencesTo(project, 'agents', agent).flatMap(({ kind, from: { name } }) =>
      kind === 'trigger' ? triggerCard(idOf('triggers', name), name, false) : [],
    )
    column.push({ id: 'addTrigger', type: 'addTrigger', data: { agent }, label: 'New trigger' })
    const step = CARD_SIZES.trigger.height + GAP
    // The column grows upward once it would reach the tools.
    const top = Math.min(-CARD_SIZES[column[0]?.type ?? 'trigger'].height / 2, height / 2 - column.length * step + GAP)
    column.forEach((card, index) => {
      add(card, { x: -width / 2 - SIDE_GAP - CARD_SIZES[card.type].width, y: top + index * step })
      if (card.type === 'trigger' || column.length === 1) link(card.id, SUBJECT)
    })
  }
  if (agent && !stages) {
    const model: Card = { id: 'model', type: 'model', data: { agent }, label: 'Model' }
    add(model, { x: width / 2 + SIDE_GAP, y: -CARD_SIZES.model.height / 2 })
    link(SUBJECT, model.id)
  }

  const step = CARD_SIZES.tool.width + GAP
  const y = height / 2 + ROW_GAP
  const leftOf = (count: number) => -(count * step + CARD_SIZES.addTool.width) / 2
  const endRow = (count: number, card: Card) => {
    const inset = (CARD_SIZES.tool.height - CARD_SIZES.addTool.height) / 2
    add(card, { x: leftOf(count) + count * step, y: y + inset })
    link(SUBJECT, card.id, { downward: true })
    return { cards, links, positions }
  }

  if (stages) {
    stages.forEach((stage, index) => {
      const card = agentCard(project, `stages.${index}`, stage.agent, false)
      add(card, { x: leftOf(stages.length) + index * step, y: y + GAP })
      const data = { kind: 'stage', broken: card.type === 'missing', caller: agent, tool: String(index + 1) } as const
      link(SUBJECT, card.id, { downward: true, data })
    })
    return endRow(stages.length, {
      id: 'addStage',
      type: 'addStage',
      data: { sequence: subject.name },
      label: 'New stage',
    })
  }

  const behaviour = agent ? behaviourOf(project, agent) : own(project.definitions, subject.name)
  if (!behaviour) return { cards, links, positions }
  const owner = agent ? ownerOf(project, agent) : subject
  const tools = Object.entries(behaviour.tools ?? {})
  tools.forEach(([name, tool], index) => {
    const id = `tools.${name}`
    const x = leftOf(tools.length) + index * step
    const path = `${owner.section}.${owner.name}.${id}`
    add({ id, type: 'tool', data: { owner, name, caller: agent }, label: `Tool ${name}`, select: path }, { x, y })
    link(SUBJECT, id, { downward: true, data: { caller: agent, tool: name } })
    const target = toolTarget(tool)
    if (target === undefined) return
    const card = agentCard(project, `targets.${name}`, target, false)
    add(card, { x, y: y + CARD_SIZES.tool.height + TARGET_GAP })
    const data = { kind: toolKind(tool).link, broken: card.type === 'missing', caller: agent, tool: name }
    link(id, card.id, { downward: true, data })
  })
  return endRow(tools.length, { id: 'addTool', type: 'addTool', data: { owner }, label: 'New tool' })
}

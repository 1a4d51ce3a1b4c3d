import {
  agentTitle,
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
import { agentSize } from './card-sizes.ts'
import {
  CARD_SIZES,
  type Card,
  type CardId,
  type Graph,
  type Link,
  type LinkData,
  type Positions,
  plainCardId,
  sizeOf,
} from './graph.ts'
import { agentCard, triggerCard } from './overview-graph.ts'

const SUBJECT = 'subject'
/** From a spine to the cards beside it. A stage's number needs more. */
const STUB = 20
const STAGE_STUB = 44
const GAP = 20
const SUBJECT_GAP = 32
const TARGET_GAP = 24
/** Two columns suit the narrow canvas beside a form. More cards than this stand on further spines. */
const CELLS_ON_SPINE = 16

/** A card beside a spine, with the agent that it calls below it. */
interface Cell {
  card: Card
  link: LinkData['plain']
  target?: { card: Card; link: LinkData['plain'] }
}

function toolCells(project: Project, owner: Owner, agent: string | undefined): Cell[] {
  const behaviour = agent ? behaviourOf(project, agent) : own(project.definitions, owner.name)
  if (!behaviour) return []
  const tools = Object.entries(behaviour.tools ?? {})
  const cells = tools.map(([name, tool]): Cell => {
    const id = `tools.${name}`
    const select = `${owner.section}.${owner.name}.${id}`
    const card: Card = { id, type: 'tool', data: { owner, name, caller: agent }, label: `Tool ${name}`, select }
    const link = { caller: agent, tool: name, select }
    const called = toolTarget(tool)
    if (called === undefined) return { card, link }
    const target = agentCard(project, `targets.${name}`, called, false)
    // Among many, a specialist does without the list of its own tools.
    if (target.type === 'agent' && tools.length > 4) target.size = agentSize(agentTitle(project, called), 0)
    const targetLink = { ...link, kind: toolKind(tool).link, broken: target.type === 'missing' }
    return { card, link, target: { card: target, link: targetLink } }
  })
  return [...cells, { card: { id: 'addTool', type: 'addTool', data: { owner }, label: 'New tool' }, link: {} }]
}

function stageCells(project: Project, sequence: string, agents: string[]): Cell[] {
  const cells = agents.map((agent, index): Cell => {
    const card = agentCard(project, `stages.${index}`, agent, false)
    return { card, link: { kind: 'stage', broken: card.type === 'missing', caller: sequence, tool: String(index + 1) } }
  })
  return [...cells, { card: { id: 'addStage', type: 'addStage', data: { sequence }, label: 'New stage' }, link: {} }]
}

/** One agent or definition in the middle: its triggers and its model above it, and its tools or stages below. */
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
  const link = (source: string, target: string, data: LinkData['plain']) =>
    links.push({ id: `${source}>${target}`, type: 'plain', source, target, data })

  const { width, height } = CARD_SIZES.subject
  const agent = subject.section === 'agents' ? subject.name : undefined
  const label = `${agent ? 'Agent' : 'Definition'} ${subject.name}`
  const select = `${subject.section}.${subject.name}`
  add({ id: SUBJECT, type: 'subject', data: { owner: subject }, label, select }, { x: -width / 2, y: 0 })

  const entry = agent === undefined ? undefined : own(project.agents, agent)
  const stages = entry?.kind === 'sequence' ? entry.stages.map((stage) => stage.agent) : undefined
  const stub = stages ? STAGE_STUB : STUB

  /** Stacks cards upward from the subject, the last one lowest. */
  function addAbove(column: Card[], side: 'left' | 'right'): void {
    const step = CARD_SIZES.model.height
    column.forEach((card, index) => {
      const size = sizeOf(card)
      const middle = -GAP - (column.length - index - 0.5) * step
      add(card, { x: side === 'left' ? -STUB - size.width : STUB, y: middle - size.height / 2 })
      link(SUBJECT, card.id, { spine: 0, select: card.select })
    })
  }
  if (agent) {
    const triggers = referencesTo(project, 'agents', agent).flatMap(({ kind, from: { name } }) =>
      kind === 'trigger' ? triggerCard(project, idOf('triggers', name), name, false) : [],
    )
    addAbove([...triggers, { id: 'addTrigger', type: 'addTrigger', data: { agent }, label: 'New trigger' }], 'left')
    if (!stages) addAbove([{ id: 'model', type: 'model', data: { agent }, label: 'Model' }], 'right')
  }

  const owner = agent ? ownerOf(project, agent) : subject
  const cells = stages ? stageCells(project, subject.name, stages) : toolCells(project, owner, agent)
  const spines = Math.ceil(Math.sqrt(cells.length / CELLS_ON_SPINE))
  const spineStep = 2 * (CARD_SIZES.tool.width + stub) + GAP
  const bottoms = Array<number>(2 * spines).fill(height + SUBJECT_GAP)
  for (const { card, link: data, target } of cells) {
    // Each goes to the column that is shortest so far.
    const y = Math.min(...bottoms)
    const column = bottoms.indexOf(y)
    const spine = (Math.floor(column / 2) - (spines - 1) / 2) * spineStep
    const size = sizeOf(card)
    const x = column % 2 === 0 ? spine - stub - size.width : spine + stub
    const inset = Math.max(0, (CARD_SIZES.tool.height - size.height) / 2)
    add(card, { x, y: y + inset })
    link(SUBJECT, card.id, { ...data, spine })
    bottoms[column] = y + size.height + GAP
    if (!target) continue
    add(target.card, { x, y: y + size.height + TARGET_GAP })
    link(card.id, target.card.id, target.link)
    bottoms[column] += TARGET_GAP + sizeOf(target.card).height
  }
  return { cards, links, positions }
}

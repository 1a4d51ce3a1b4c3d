import { sameData } from '@baton/spec'
import type { Edge, Node, NodeHandle, Position as Side } from '@xyflow/react'
import {
  type Card,
  type CardData,
  type CardType,
  type Link,
  type LinkData,
  type Positions,
  type Size,
  sizeOf,
} from './graph.ts'

export type CardNode<T extends CardType = CardType> = { [K in T]: Node<CardData[K], K> & { select?: string } }[T]
export type LinkEdge<T extends keyof LinkData = keyof LinkData> = { [K in T]: Edge<LinkData[K], K> }[T]

/** React Flow draws no edge without them, even to a card that it has not rendered. An edge finds its own way. */
function ports({ width, height }: Size): NodeHandle[] {
  const port = (side: `${Side}`, type: NodeHandle['type'], x: number, y: number): NodeHandle => ({
    id: side,
    position: side as Side,
    type,
    x,
    y,
    width: 0,
    height: 0,
  })
  return [port('left', 'target', 0, height / 2), port('right', 'source', width, height / 2)]
}

const orSame = <T>(next: T[], previous: T[]): T[] =>
  next.length === previous.length && next.every((item, index) => item === previous[index]) ? previous : next

/** A node that did not change stays the same object, and so does the list, so that React Flow renders nothing for it. */
export function toNodes(cards: Card[], positions: Positions, previous: CardNode[]): CardNode[] {
  const known = new Map(previous.map((node) => [node.id, node]))
  const nodes = cards.map((card) => {
    const { id, type, data, label, select } = card
    const size = sizeOf(card)
    const old = known.get(id)
    const position = old?.dragging ? old.position : (positions.get(id) ?? { x: 0, y: 0 })
    if (old?.type === type && sameData(old.data, data) && sameData(old.measured, size))
      return sameData(old.position, position) ? old : { ...old, position }
    const selectable = select !== undefined
    return {
      ...{ id, type, data, select, position, ...size, measured: size, handles: ports(size) },
      ...{
        ariaLabel: label,
        ariaRole: 'group',
        selectable,
        focusable: selectable,
        selected: selectable && old?.selected,
      },
      // React Flow lets clicks through a node that is neither selectable nor draggable.
      style: { pointerEvents: 'all' },
    } as CardNode
  })
  return orSame(nodes, previous)
}

export function toEdges(links: Link[], previous: LinkEdge[]): LinkEdge[] {
  const known = new Map(previous.map((edge) => [edge.id, edge]))
  const edges = links.map((link) => {
    const old = known.get(link.id)
    if (old?.target === link.target && sameData(old.data, link.data)) return old
    // The line is for the pointer alone: its label and the cards say what it connects, and take the keyboard.
    return { ...link, selectable: false, domAttributes: { 'aria-hidden': true } }
  })
  return orSame(edges, previous)
}

export function withSelected(nodes: CardNode[], isSelected: (node: CardNode) => boolean): CardNode[] {
  const next = nodes.map((node) =>
    Boolean(node.selected) === isSelected(node) ? node : { ...node, selected: !node.selected },
  )
  return orSame(next, nodes)
}

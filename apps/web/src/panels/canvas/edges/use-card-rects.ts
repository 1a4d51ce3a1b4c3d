import { useInternalNode } from '@xyflow/react'
import { cardRect } from '../canvas-store.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import type { Rect } from '../graph/graph.ts'

/** Where an edge's two cards are. Which of their sides it joins depends on that. */
export function useCardRects(source: string, target: string): [Rect, Rect] | undefined {
  const [from, to] = [useInternalNode<CardNode>(source), useInternalNode<CardNode>(target)]
  return from && to && [cardRect(from), cardRect(to)]
}

import type { Position } from '@baton/spec'
import { create } from 'zustand'
import type { CardNode, LinkEdge } from './graph/flow-elements.ts'
import { withSelected } from './graph/flow-elements.ts'
import type { Rect } from './graph/graph.ts'

interface CanvasState {
  nodes: CardNode[]
  edges: LinkEdge[]
}

/** What the canvas on screen shows. It is derived from the document, apart from selection and a drag under way. */
export const useCanvasStore = create<CanvasState>(() => ({ nodes: [], edges: [] }))

export const getCards = (): CardNode[] => useCanvasStore.getState().nodes

export const selectedCards = (): CardNode[] => getCards().filter((node) => node.selected)

export function selectCards(isSelected: (node: CardNode) => boolean): void {
  const nodes = withSelected(getCards(), (node) => node.select !== undefined && isSelected(node))
  useCanvasStore.setState({ nodes })
}

export const cardRect = ({
  position,
  width = 0,
  height = 0,
}: Pick<CardNode, 'position' | 'width' | 'height'>): Rect => ({ ...position, width, height })

/** The card that an element is in. */
export function cardOf(element: Element): CardNode | undefined {
  const id = element.closest('.react-flow__node')?.getAttribute('data-id')
  return getCards().find((node) => node.id === id)
}

export const cardAt = ({ x, y }: Position): CardNode | undefined =>
  getCards().findLast((node) => {
    const rect = cardRect(node)
    return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height
  })

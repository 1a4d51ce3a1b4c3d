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

export const cardRect = ({ position, width = 0, height = 0 }: CardNode): Rect => ({ ...position, width, height })

export const cardAt = ({ x, y }: Position): CardNode | undefined =>
  getCards().findLast((node) => {
    const rect = cardRect(node)
    return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height
  })

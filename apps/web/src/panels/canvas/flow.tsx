import { useIsReadOnly } from '../../editor/document/document-store.ts'
import './canvas.css'
import { Background, type EdgeTypes, MiniMap, ReactFlow, type ReactFlowProps } from '@xyflow/react'
import { useCallback, useState } from 'react'
import { useOpenCanvas } from '../../editor/view/canvas-subject.ts'
import { useCanvasStore } from './canvas-store.ts'
import { CallsEdge } from './edges/calls-edge.tsx'
import { PlainEdge } from './edges/plain-edge.tsx'
import type { CardNode, LinkEdge } from './graph/flow-elements.ts'
import type { LinkData } from './graph/graph.ts'
import { useAutoFraming } from './use-auto-framing.ts'
import { useCardSelection } from './use-card-selection.ts'
import { MIN_ZOOM } from './use-viewport-control.ts'

const edgeTypes: Record<keyof LinkData, EdgeTypes[string]> = { calls: CallsEdge, plain: PlainEdge }

const MINIMAP_COLORS: Partial<Record<string, string>> = {
  agent: 'var(--color-agent-solid)',
  subject: 'var(--color-agent-solid)',
  missing: 'var(--color-danger-solid)',
  trigger: 'var(--color-trigger-solid)',
  tool: 'var(--color-tool-solid)',
  model: 'var(--color-model-solid)',
}
const minimapColor = (node: { type?: string }) => MINIMAP_COLORS[node.type ?? ''] ?? 'transparent'

const MULTI_SELECT_KEYS = ['Meta', 'Control', 'Shift']
/** Up to this many cards are all rendered, so that Tab reaches each. Beyond it, the tree leads to those out of view. */
const MAX_RENDERED_CARDS = 60

/** What the Overview and the agent canvas share. It shows the canvas store. */
export function Flow({ showMinimap, ...props }: ReactFlowProps<CardNode, LinkEdge> & { showMinimap: boolean }) {
  const { nodes, edges } = useCanvasStore()
  const [isReady, setReady] = useState(false)
  const canEdit = !useIsReadOnly()
  const onMoveStart = useAutoFraming(isReady)
  const openCanvas = useOpenCanvas()
  const open = useCallback(
    (_: unknown, node: CardNode) => node.type === 'agent' && openCanvas({ section: 'agents', name: node.data.name }),
    [openCanvas],
  )
  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      edgeTypes={edgeTypes}
      className={isReady ? undefined : 'invisible'}
      onInit={() => setReady(true)}
      onMoveStart={onMoveStart}
      onNodeDoubleClick={open}
      minZoom={MIN_ZOOM}
      maxZoom={2}
      onlyRenderVisibleElements={nodes.length > MAX_RENDERED_CARDS}
      multiSelectionKeyCode={MULTI_SELECT_KEYS}
      deleteKeyCode={null}
      panActivationKeyCode={null}
      selectNodesOnDrag={false}
      zoomOnDoubleClick={false}
      edgesFocusable={false}
      elevateEdgesOnSelect={false}
      nodesDraggable={canEdit}
      nodesConnectable={canEdit}
      connectOnClick={false}
      nodeDragThreshold={3}
      connectionDragThreshold={6}
      {...useCardSelection()}
      {...props}
    >
      <Background gap={20} size={2} />
      {showMinimap && nodes.length > 0 && (
        <MiniMap
          pannable
          zoomable
          ariaLabel="Minimap"
          nodeColor={minimapColor}
          nodeBorderRadius={16}
          style={{ width: 132, height: 84, margin: '0 12px 22px' }}
          className="overflow-hidden rounded-lg border shadow-card"
        />
      )}
    </ReactFlow>
  )
}

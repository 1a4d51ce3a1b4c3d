import './canvas.css'
import type { Position } from '@baton/spec'
import {
  Background,
  type EdgeTypes,
  MiniMap,
  ReactFlow,
  type ReactFlowProps,
  SelectionMode,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react'
import { type MouseEvent, useMemo, useState } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { cn } from '../../base/ui/cn.ts'
import { focusHome } from '../../base/ui/return-focus.ts'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { cardAt, cardOf, useCanvasStore } from './canvas-store.ts'
import { renameCard, useOpenCard } from './card-commands.ts'
import { DragMarks } from './drag-marks.tsx'
import { CallsEdge } from './edges/calls-edge.tsx'
import { PlainEdge } from './edges/plain-edge.tsx'
import type { CardNode, LinkEdge } from './graph/flow-elements.ts'
import type { LinkData } from './graph/graph.ts'
import { useAutoFraming } from './use-auto-framing.ts'
import { useCardSelection } from './use-card-selection.ts'
import { useDoubleClick } from './use-double-click.ts'
import { useOpenMenu } from './use-open-menu.ts'
import { keepView, useIsPanning } from './view-store.ts'
import { FAR_ZOOM, MAX_ZOOM, MIN_ZOOM, SMALL_ZOOM } from './zoom-levels.ts'

const FarView = onDemand(() => import('./far-view.tsx'), 'FarView')

const edgeTypes: Record<keyof LinkData, EdgeTypes[string]> = { calls: CallsEdge, plain: PlainEdge }

const MINIMAP_COLORS: Partial<Record<string, string>> = {
  agent: 'var(--color-agent-solid)',
  subject: 'var(--color-agent-solid)',
  missing: 'var(--color-danger-solid)',
  trigger: 'var(--color-trigger-solid)',
  tool: 'var(--color-tool-solid)',
  model: 'var(--color-model-solid)',
  note: 'var(--color-warning-line)',
}
const minimapColor = (node: { type?: string }) => MINIMAP_COLORS[node.type ?? ''] ?? 'transparent'

const MULTI_SELECT_KEYS = ['Meta', 'Control', 'Shift']
const MIDDLE_BUTTON = [1]
const NO_EDGES: LinkEdge[] = []
/** Up to this many cards are all rendered, so that Tab reaches each. Beyond it, the tree leads to those out of view. */
const MAX_RENDERED_CARDS = 60

const isInField = ({ target }: MouseEvent) => target instanceof Element && target.closest('input, textarea') !== null

/** A drag takes no focus by itself. Keys would still go to the form, and Ctrl C to the text that was selected there. */
function takeFocus(event: MouseEvent): void {
  if (isInField(event)) return
  getSelection()?.removeAllRanges()
  focusHome()
}

const onMoveStart = (event: unknown) => event && keepView()

interface FlowProps extends ReactFlowProps<CardNode, LinkEdge> {
  showMinimap: boolean
  onEmptyDoubleClick?(point: Position): void
}

/** What the Overview and the agent canvas share. It shows the canvas store. */
export function Flow({ showMinimap, onEmptyDoubleClick, ...props }: FlowProps) {
  const { nodes, edges } = useCanvasStore()
  const [isReady, setReady] = useState(false)
  const canEdit = !useIsReadOnly()
  const isPanning = useIsPanning()
  const flow = useReactFlow()
  const openCard = useOpenCard()
  const openMenu = useOpenMenu()
  const selecting = useCardSelection()
  useAutoFraming(isReady)

  const isCrowded = nodes.length > MAX_RENDERED_CARDS
  const isZoomedOut = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM)
  const isSmall = useViewportStore(({ transform }) => transform[2] < SMALL_ZOOM)
  const isFar = isCrowded && isZoomedOut
  // From afar, the only real cards are those that are selected or under the pointer. So every gesture still works.
  const [pointedAt, setPointedAt] = useState<string>()
  const rendered = useMemo(
    () => (isFar ? nodes.filter(({ id, selected, dragging }) => selected || dragging || id === pointedAt) : nodes),
    [nodes, isFar, pointedAt],
  )
  const pointOf = ({ clientX: x, clientY: y }: { clientX: number; clientY: number }) =>
    flow.screenToFlowPosition({ x, y })

  useDoubleClick((target, event) => {
    const card = cardOf(target)
    if (isPanning || target.closest('button')) return
    if (card && canEdit && target.closest('[data-title]')) renameCard(card)
    else if (card) openCard(card)
    else if (canEdit && target.matches('.react-flow__pane')) onEmptyDoubleClick?.(pointOf(event))
  })

  return (
    <ReactFlow
      nodes={rendered}
      edges={isFar ? NO_EDGES : edges}
      edgeTypes={edgeTypes}
      className={cn('select-none', !isReady && 'invisible', isPanning && 'canvas-panning', isSmall && 'canvas-small')}
      onInit={() => setReady(true)}
      onMoveStart={onMoveStart}
      minZoom={MIN_ZOOM}
      maxZoom={MAX_ZOOM}
      onlyRenderVisibleElements={isCrowded}
      panOnScroll
      panOnScrollSpeed={1}
      panOnDrag={isPanning || MIDDLE_BUTTON}
      elementsSelectable={!isPanning}
      selectionOnDrag
      selectionMode={SelectionMode.Partial}
      selectionKeyCode={null}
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
      {...selecting}
      onPaneClick={isPanning ? undefined : selecting.onPaneClick}
      onPointerDownCapture={(event) => {
        takeFocus(event)
        selecting.onPointerDownCapture(event)
      }}
      onPointerMove={(event) => isFar && event.buttons === 0 && setPointedAt(cardAt(pointOf(event))?.id)}
      onContextMenu={(event) => {
        if (isInField(event)) return
        event.preventDefault()
        openMenu(event.target as Element, { x: event.clientX, y: event.clientY })
      }}
      {...props}
    >
      {isFar && <FarView />}
      {!isZoomedOut && <Background gap={20} size={1.6} />}
      <DragMarks />
      {showMinimap && !isFar && nodes.length > 0 && (
        <MiniMap
          pannable
          zoomable
          ariaLabel="Minimap"
          nodeColor={minimapColor}
          nodeBorderRadius={16}
          style={{ width: 132, height: 84, margin: '0 12px 22px' }}
          className="@max-xl:hidden overflow-hidden rounded-lg border shadow-card"
        />
      )}
    </ReactFlow>
  )
}

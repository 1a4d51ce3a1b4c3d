import type { Position } from '@baton/spec'
import { type ConnectionLineComponentProps, useViewportStore, ViewportPortal } from '@xyflow/react'
import { cn } from '../../../base/ui/cn.ts'
import { getDocument } from '../../../editor/document/document-store.ts'
import { cardAt, cardRect, getCards } from '../canvas-store.ts'
import { type Connection, planConnection } from '../graph/connection.ts'
import type { CardNode } from '../graph/flow-elements.ts'

const named = (node: CardNode | undefined) =>
  node?.type === 'agent' || node?.type === 'trigger' || node?.type === 'missing' ? node : undefined

/** A whole card takes the drop, not only a handle. Back on its own card, the drag means nothing. */
export function connectionAt(sourceId: string, point: Position): Connection | undefined {
  const source = named(getCards().find((node) => node.id === sourceId))
  const target = named(cardAt(point))
  return source && source !== target ? planConnection(getDocument(), source, target) : undefined
}

function describe(connection: Connection): string {
  switch (connection.type) {
    case 'link':
      return `${connection.canDelegate ? 'Delegate or hand' : 'Hand'} off to ${connection.target}`
    case 'stage':
      return `Add ${connection.target} as the last stage`
    case 'create':
      return 'Drop on an agent, or here to create one'
    case 'retarget':
      return `Start ${connection.agent}`
    case 'refused':
      return connection.reason
  }
}

/** The edge being dragged. It says what letting go would do, or why that would be refused. */
export function ConnectionLine({ fromNode, fromX, fromY, toX, toY }: ConnectionLineComponentProps<CardNode>) {
  const zoom = useViewportStore((state) => state.transform[2])
  const point = { x: toX, y: toY }
  const connection = connectionAt(fromNode.id, point)
  const target = connection && cardAt(point)
  const isRefused = connection?.type === 'refused' && target !== undefined
  const reach = Math.max(40, (toX - fromX) / 2)
  return (
    <g className={cn('fill-none stroke-2', isRefused ? 'stroke-danger-solid' : 'stroke-accent')}>
      <path
        d={`M${fromX},${fromY} C${fromX + reach},${fromY} ${toX - reach},${toY} ${toX},${toY}`}
        strokeDasharray="6 4"
      />
      {target && <rect {...cardRect(target)} rx={12} />}
      {connection && (
        <ViewportPortal>
          <p
            role="status"
            className={cn(
              'pointer-events-none absolute z-1002 w-max max-w-72 origin-top-left rounded-md px-2 py-1 text-sm shadow-popover',
              isRefused ? 'bg-danger-solid text-on-accent' : 'bg-fg text-surface',
            )}
            style={{ transform: `translate(${toX}px, ${toY}px) scale(${1 / zoom}) translate(-50%, 20px)` }}
          >
            {describe(connection)}
          </p>
        </ViewportPortal>
      )}
    </g>
  )
}

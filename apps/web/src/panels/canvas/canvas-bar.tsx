import { useReactFlow, useViewportStore } from '@xyflow/react'
import { MapIcon, Minus, Plus } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { BarButton } from './bar-button.tsx'
import { useCanvasStore } from './canvas-store.ts'
import { tidyCards } from './layout-edits.ts'
import { UndoButtons } from './undo-buttons.tsx'
import { useViewportControl } from './use-viewport-control.ts'

const Divider = () => <span aria-hidden className="mx-0.5 h-4 w-px bg-line" />

interface CanvasBarProps {
  canTidy: boolean
  showMinimap: boolean
  onToggleMinimap: () => void
}

export function CanvasBar({ canTidy, showMinimap, onToggleMinimap }: CanvasBarProps) {
  const flow = useReactFlow()
  const viewport = useViewportControl()
  const percent = useViewportStore((state) => Math.round(state.transform[2] * 100))
  const isEmpty = useCanvasStore((state) => state.nodes.length === 0)

  function tidy(): void {
    tidyCards()
    viewport.fit()
  }

  return (
    <fieldset
      aria-label="Canvas controls"
      className="absolute bottom-3 left-3 z-10 flex items-center rounded-lg border bg-surface p-0.5 shadow-card"
    >
      <IconButton label="Zoom out" onClick={() => flow.zoomOut()}>
        <Minus />
      </IconButton>
      <BarButton hint="Zoom to 100%" className="h-7 w-11 px-0 text-fg tabular-nums" onClick={() => flow.zoomTo(1)}>
        {percent}%
      </BarButton>
      <IconButton label="Zoom in" onClick={() => flow.zoomIn()}>
        <Plus />
      </IconButton>
      <Divider />
      <BarButton hint="Show every card" disabled={isEmpty} onClick={viewport.fit}>
        Fit
      </BarButton>
      {canTidy && (
        <ForBuilders>
          <BarButton hint="Arrange the cards from left to right" disabled={isEmpty} onClick={tidy}>
            Tidy
          </BarButton>
        </ForBuilders>
      )}
      <IconButton label="Minimap" aria-pressed={showMinimap} disabled={isEmpty} onClick={onToggleMinimap}>
        <MapIcon />
      </IconButton>
      <ForBuilders>
        <Divider />
        <UndoButtons />
      </ForBuilders>
    </fieldset>
  )
}

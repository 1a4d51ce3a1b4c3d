import { type ReactNode, useEffect, useState } from 'react'
import { onDemand } from '../../../base/browser/on-demand.ts'
import { focusHome } from '../../../base/ui/return-focus.ts'
import { Splitter } from '../../../base/ui/splitter.tsx'
import { useMergeSearch, useSearchValue } from '../../../editor/view/builder-view.ts'
import { useChosenSize } from './use-chosen-size.ts'
import { useWindowSize } from './use-window-size.ts'

const TracePanel = onDemand(() => import('../../../panels/trace/trace-panel.tsx'), 'TracePanel')

const MIN_HEIGHT = 160
/** For the header, and a strip of canvas. */
const KEPT_ABOVE = 220

/** Puts the trace that the URL names under its children or, maximized, over them. */
export function TraceArea({ children }: { children: ReactNode }) {
  const runId = useSearchValue('run')
  const mergeSearch = useMergeSearch()
  const room = useWindowSize('innerHeight')
  const [chosen, choose] = useChosenSize('trace')
  const [isMaximized, setMaximized] = useState(false)
  if (isMaximized && !runId) setMaximized(false)
  // The form of a new selection must not open under the trace.
  const select = useSearchValue('select')
  useEffect(() => setMaximized(false), [select])
  const max = Math.max(MIN_HEIGHT, room - KEPT_ABOVE)
  const height = Math.min(max, chosen ?? Math.round(room * 0.42))

  return (
    <div className="relative flex min-w-0 flex-1 flex-col">
      <div className="isolate flex min-h-0 flex-1" inert={isMaximized}>
        {children}
      </div>
      {runId && (
        // It keeps its place when maximized, so that the canvas is found as it was left.
        <div style={{ height }} className={isMaximized ? 'shrink-0' : 'relative shrink-0 border-t'}>
          {!isMaximized && (
            <Splitter label="Resize the trace" edge="top" size={height} min={MIN_HEIGHT} max={max} onResize={choose} />
          )}
          <div className="absolute inset-0 overflow-hidden bg-surface">
            <TracePanel
              runId={runId}
              isMaximized={isMaximized}
              onToggleMaximized={() => setMaximized(!isMaximized)}
              onClose={() =>
                mergeSearch({ run: undefined, span: undefined }).then(() => requestAnimationFrame(focusHome))
              }
            />
          </div>
        </div>
      )}
    </div>
  )
}

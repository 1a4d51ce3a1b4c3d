import { MessagesSquare, PanelLeftClose, PanelLeftOpen, Settings2 } from 'lucide-react'
import { useEffect, useLayoutEffect } from 'react'
import { onDemand } from '../../../base/browser/on-demand.ts'
import { Button } from '../../../base/ui/button.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { Splitter } from '../../../base/ui/splitter.tsx'
import { Tooltip } from '../../../base/ui/tooltip.tsx'
import { useIsFormOpen, useMergeSearch, useSearchValue, useSelectionKey } from '../../../editor/view/builder-view.ts'
import { type Panel, panelShortcut, showPanel, usePanels } from '../../../editor/view/panel-store.ts'
import { Canvas } from '../../../panels/canvas/canvas.tsx'
import { ChatPanel } from '../../../panels/chat/chat-panel.tsx'
import { ProjectTree } from '../../../panels/tree/project-tree.tsx'
import { canvasWidth, fitPanels, MIN_CANVAS, MIN_WIDTHS, RAIL, usualWidth } from './fit-panels.ts'
import { TraceArea } from './trace-area.tsx'
import { useChosenSize } from './use-chosen-size.ts'
import { useOpeningGesture } from './use-opening-gesture.ts'
import { usePanelToggles } from './use-panel-toggles.ts'
import { useWindowSize } from './use-window-size.ts'

const Inspector = onDemand(() => import('../../../panels/inspector/inspector.tsx'), 'Inspector')

// Made once, so that resizing a panel renders none of them.
const tree = <ProjectTree />
const canvas = <Canvas />
const inspector = <Inspector />
const chat = <ChatPanel />

const NAMES = { tree: 'the project tree', form: 'the Inspector', chat: 'Agent Chat' }

/** A new selection asks for the form, and `panel=chat` in the URL for the chat. */
function usePanelRequests(isFormOpen: boolean): void {
  const selectionKey = useSelectionKey()
  useLayoutEffect(() => {
    if (isFormOpen) usePanels.setState({ latest: 'form' })
  }, [isFormOpen, selectionKey])

  const isChatAsked = useSearchValue('panel') === 'chat'
  const mergeSearch = useMergeSearch()
  useEffect(() => {
    if (!isChatAsked) return
    showPanel('chat')
    void mergeSearch({ panel: undefined }, { replace: true })
  }, [isChatAsked, mergeSearch])
}

/** The tree, the canvas, the form and Agent Chat side by side, with the trace under the first three. */
export function BuilderLayout() {
  const room = useWindowSize('innerWidth')
  const panels = usePanels()
  const isFormOpen = useIsFormOpen()
  usePanelRequests(isFormOpen)
  const { phase, onPointerDownCapture } = useOpeningGesture(isFormOpen)
  const sizes = { tree: useChosenSize('tree'), form: useChosenSize('form'), chat: useChosenSize('chat') }
  const wanted = (panel: Panel, isOpen: boolean) => (isOpen ? (sizes[panel][0] ?? usualWidth(panel, room)) : undefined)
  const fit = (hasForm: boolean) =>
    fitPanels(
      room,
      { tree: wanted('tree', panels.tree), form: wanted('form', hasForm), chat: wanted('chat', panels.chat) },
      panels.latest,
    )
  const shown = fit(isFormOpen && !phase)
  // Right after the click that opens it, the form lies over the canvas and lets a second click through.
  const formWidth = phase === 'released' ? fit(isFormOpen).form : shown.form
  const { toggle, openSettings } = usePanelToggles({ ...shown, form: formWidth })
  const spare = canvasWidth(room, shown) - MIN_CANVAS

  const splitter = (panel: Panel, size: number | undefined) =>
    size !== undefined &&
    spare >= 0 && (
      <Splitter
        label={`Resize ${NAMES[panel]}`}
        edge={panel === 'tree' ? 'right' : 'left'}
        size={size}
        min={MIN_WIDTHS[panel]}
        max={size + spare}
        onResize={sizes[panel][1]}
      />
    )

  return (
    <main className="flex min-h-0 flex-1 overflow-clip">
      <TraceArea>
        <div style={{ width: shown.tree ?? RAIL }} className="relative flex shrink-0 flex-col border-e bg-surface">
          <div data-panel="tree" data-card-keys hidden={!shown.tree} className="min-h-0 flex-1">
            {tree}
          </div>
          <div className={cn('flex items-center', shown.tree ? 'px-2 pb-1.5' : 'flex-col-reverse gap-1 py-2')}>
            {shown.tree ? (
              <Button variant="ghost" size="sm" className="me-auto px-2 font-normal" onClick={openSettings}>
                <Settings2 /> Project settings
              </Button>
            ) : (
              <IconButton label="Project settings" onClick={openSettings}>
                <Settings2 />
              </IconButton>
            )}
            <IconButton
              label={`${shown.tree ? 'Hide' : 'Show'} ${NAMES.tree}`}
              shortcut={panelShortcut('tree')}
              onClick={() => toggle('tree')}
            >
              {shown.tree ? <PanelLeftClose /> : <PanelLeftOpen />}
            </IconButton>
          </div>
          {splitter('tree', shown.tree)}
        </div>
        <div
          data-card-keys
          inert={canvasWidth(room, shown) <= 0}
          className="isolate min-w-0 flex-1"
          onPointerDownCapture={onPointerDownCapture}
        >
          {canvas}
        </div>
        {formWidth !== undefined && (
          <section
            aria-label="Inspector"
            data-panel="form"
            data-inspector
            data-opening={phase}
            tabIndex={-1}
            style={{ width: formWidth, marginInlineStart: phase && -formWidth }}
            className={cn(
              'relative flex shrink-0 flex-col border-s bg-surface outline-none',
              phase && 'pointer-events-none',
            )}
          >
            {splitter('form', formWidth)}
            {inspector}
          </section>
        )}
      </TraceArea>
      {/* It stays mounted, so that a run goes on lighting the canvas. */}
      <section
        aria-label="Agent Chat"
        data-panel="chat"
        hidden={!shown.chat}
        style={{ width: shown.chat }}
        className="relative flex shrink-0 flex-col border-s bg-surface"
      >
        {splitter('chat', shown.chat)}
        {chat}
      </section>
      {!shown.chat && (
        <div style={{ width: RAIL }} className="flex shrink-0 flex-col items-center border-s bg-surface py-2">
          <Tooltip content="Show Agent Chat" shortcut={panelShortcut('chat')}>
            <Button
              variant="ghost"
              size="sm"
              aria-label="Show Agent Chat"
              className="h-auto w-7 [writing-mode:vertical-rl]"
              onClick={() => toggle('chat')}
            >
              <MessagesSquare /> Agent Chat
            </Button>
          </Tooltip>
        </div>
      )}
    </main>
  )
}

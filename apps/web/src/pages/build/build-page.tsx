import { ReactFlowProvider } from '@xyflow/react'
import { useEffect } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { preference } from '../../base/ui/preference.ts'
import { ResizableGroup, ResizablePanel, ResizeHandle, useDefaultLayout } from '../../base/ui/resizable.tsx'
import { focusHome } from '../../base/ui/return-focus.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { useBuilderSearch, useMergeSearch, useRenameCount } from '../../editor/view/builder-view.ts'
import { Canvas } from '../../panels/canvas/canvas.tsx'
import { BuilderDialogs } from '../../panels/dialogs/builder-dialogs.tsx'
import { ProjectTree } from '../../panels/tree/project-tree.tsx'
import { Shortcuts } from './shortcuts.tsx'
import { SidePanel } from './side-panel.tsx'

const TracePanel = onDemand(() => import('../../panels/trace/trace-panel.tsx'), 'TracePanel')

const storage = {
  getItem: (key: string) => preference(key).read(),
  setItem: (key: string, value: string) => preference(key).write(value),
}

const canvas = <Canvas />

function Stage() {
  const runId = useBuilderSearch((search) => search.run)
  const mergeSearch = useMergeSearch()
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel id="canvas" minSize={160} data-card-keys>
        {canvas}
      </ResizablePanel>
      {runId && (
        <>
          <ResizeHandle label="Resize the trace" />
          <ResizablePanel id="trace" defaultSize="42%" minSize={160}>
            <TracePanel
              runId={runId}
              onClose={() => mergeSearch({ run: undefined, span: undefined }).then(focusHome)}
            />
          </ResizablePanel>
        </>
      )}
    </ResizableGroup>
  )
}

/** Writes new names into the URL, so that a reload or a shared link finds what was renamed. */
function RenamesInUrl() {
  const renames = useRenameCount()
  const mergeSearch = useMergeSearch()
  useEffect(() => {
    if (renames > 0) void mergeSearch({}, { replace: true })
  }, [renames, mergeSearch])
  return null
}

export function BuildPage() {
  usePageTitle(useDocument((project) => project.name))
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: 'builder',
    storage,
    onlySaveAfterUserInteractions: true,
  })
  return (
    <ReactFlowProvider>
      <main className="min-h-0 flex-1">
        <ResizableGroup defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
          <ResizablePanel
            id="tree"
            defaultSize={208}
            minSize={168}
            maxSize={420}
            groupResizeBehavior="preserve-pixel-size"
            data-card-keys
          >
            <ProjectTree />
          </ResizablePanel>
          <ResizeHandle label="Resize the project tree" />
          <ResizablePanel id="stage" minSize={480}>
            <Stage />
          </ResizablePanel>
          <ResizeHandle label="Resize the side panel" />
          <ResizablePanel
            id="side"
            defaultSize={368}
            minSize={320}
            maxSize="50%"
            groupResizeBehavior="preserve-pixel-size"
          >
            <SidePanel />
          </ResizablePanel>
        </ResizableGroup>
      </main>
      <BuilderDialogs />
      <Shortcuts />
      <RenamesInUrl />
    </ReactFlowProvider>
  )
}

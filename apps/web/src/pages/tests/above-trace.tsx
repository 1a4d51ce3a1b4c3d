import type { ReactNode } from 'react'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { TracePanel } from '../../panels/trace/trace-panel.tsx'

/** Results, and below them the trace of the run that has been opened from one. */
export function AboveTrace({ runId, children }: { runId: string | undefined; children: ReactNode }) {
  const mergeSearch = useMergeSearch()
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel id="shown" minSize={160}>
        {children}
      </ResizablePanel>
      {runId && (
        <>
          <ResizeHandle label="Resize the trace" />
          <ResizablePanel id="trace" defaultSize="45%" minSize={160}>
            <TracePanel runId={runId} onClose={() => mergeSearch({ run: undefined, span: undefined })} />
          </ResizablePanel>
        </>
      )}
    </ResizableGroup>
  )
}

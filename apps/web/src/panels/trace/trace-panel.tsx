import { hasEnded, ROOT_SPAN_ID, writeJson } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Download, Maximize2, Minimize2, X } from 'lucide-react'
import { useCallback, useDeferredValue, useMemo, useState } from 'react'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { saveBlob } from '../../base/browser/save-blob.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useMergeSearch, useSearchValue } from '../../editor/view/builder-view.ts'
import { useLightCanvas, useRunActivity } from '../../run-view/activity/activity-store.ts'
import { nodeOfSpan } from '../../run-view/activity/run-activity.ts'
import { CompareButton } from '../../run-view/compare/compare-button.tsx'
import type { RunLog } from '../../run-view/feed/run-log.ts'
import { runFeed, useRun } from '../../run-view/feed/use-run.ts'
import { deepestFailure } from '../../run-view/spans/deepest-failure.ts'
import { SpanDetails } from '../../run-view/trace/details/span-details.tsx'
import { SpanTree } from '../../run-view/trace/span-tree.tsx'
import { TraceSummary } from '../../run-view/trace/trace-summary.tsx'

interface SpansProps {
  runId: string
  log: RunLog
  seq: number
  filter: string
}

function Spans({ runId, log, seq, filter }: SpansProps) {
  const { state } = log
  const mergeSearch = useMergeSearch()
  const select = useCallback((span: string) => void mergeSearch({ span }, { replace: true }), [mergeSearch])
  // The log changes in place, and `seq` says when.
  const failure = useMemo(() => deepestFailure(state), [state, seq])
  const span = state.spans.get(useSearchValue('span') ?? '') ?? failure ?? state.spans.get(ROOT_SPAN_ID)
  const node = span && nodeOfSpan(state, span)
  useLightCanvas(useMemo(() => new Map(node ? [[node, 'highlighted' as const]] : []), [node]))

  if (!span) {
    if (state.error)
      return <ErrorState className="h-full" title="The run could not start" message={state.error.message} />
    const title = hasEnded(state.status) ? 'The run was stopped before it began' : 'The run is about to begin'
    return <EmptyState className="h-full" title={title} />
  }
  return (
    <ResizableGroup orientation="horizontal">
      <ResizablePanel minSize={240}>
        <SpanTree log={log} seq={seq} filter={filter} selectedId={span.id} onSelect={select} />
      </ResizablePanel>
      <ResizeHandle label="Resize span details" />
      <ResizablePanel defaultSize="44%" minSize={250}>
        <SpanDetails key={span.id} runId={runId} log={log} span={span} onSelect={select} />
      </ResizablePanel>
    </ResizableGroup>
  )
}

/** Saves the run and its spans, in the shapes of the HTTP API. */
function ExportTraceButton({ runId }: { runId: string }) {
  const save = useMutation({
    mutationFn: () => trpcClient.runs.export.query({ runId }),
    onSuccess: (trace) =>
      saveBlob(new Blob([writeJson(trace, 2)], { type: 'application/json' }), `trace-${runId}.json`),
    onError: (error) => toast.error('The trace could not be exported', { description: errorMessage(error) }),
  })
  return (
    <IconButton label="Export trace as JSON" onClick={() => save.isPending || save.mutate()}>
      {save.isPending ? <Spinner /> : <Download />}
    </IconButton>
  )
}

interface TracePanelProps {
  runId: string
  onClose: () => void
  isMaximized?: boolean
  /** Without it, the panel offers no way to change its size. */
  onToggleMaximized?: () => void
}

function Trace({ runId, onClose, isMaximized, onToggleMaximized }: TracePanelProps) {
  const run = useRun(runId)
  useRunActivity(run)
  const [filter, setFilter] = useState('')
  const appliedFilter = useDeferredValue(filter)
  const { log, seq = 0, error, interrupted } = run
  return (
    <section aria-label="Trace" className="flex h-full min-h-0 flex-col bg-surface">
      <div className="flex h-10.5 shrink-0 items-center gap-2 border-b ps-3.5 pe-2">
        <h2 className="font-semibold">Trace</h2>
        {log && <TraceSummary log={log} />}
        {interrupted && <Badge tone="warning">Reconnecting…</Badge>}
        <Input
          type="search"
          aria-label="Filter spans"
          placeholder="Filter spans"
          className="ms-auto h-7 w-40 shrink-0 text-sm"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        {log?.state.forkOf && <CompareButton forkId={runId} originalId={log.state.forkOf.runId} />}
        <ExportTraceButton runId={runId} />
        {onToggleMaximized && (
          <IconButton label={isMaximized ? 'Restore trace' : 'Maximize trace'} onClick={onToggleMaximized}>
            {isMaximized ? <Minimize2 /> : <Maximize2 />}
          </IconButton>
        )}
        <IconButton label="Close trace" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div className="min-h-0 flex-1">
        {log ? (
          <Spans runId={runId} log={log} seq={seq} filter={appliedFilter} />
        ) : error ? (
          <ErrorState
            className="h-full"
            title="This trace cannot be shown"
            message={errorMessage(error)}
            onRetry={isRefusal(error) ? undefined : runFeed(runId).sync}
          />
        ) : (
          <div className="grid h-full place-items-center text-muted">
            <Spinner label="Loading the trace" />
          </div>
        )}
      </div>
    </section>
  )
}

/** A run's span tree and waterfall, beside the details of the span that the URL names. */
export function TracePanel(props: TracePanelProps) {
  return <Trace key={props.runId} {...props} />
}

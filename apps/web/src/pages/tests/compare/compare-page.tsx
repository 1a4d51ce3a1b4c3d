import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { ChevronLeft, Columns2, Plus } from 'lucide-react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { usePageTitle } from '../../../base/browser/use-page-title.ts'
import { formatShortMoment } from '../../../base/format/run-figures.ts'
import { Button } from '../../../base/ui/button.tsx'
import { EmptyState } from '../../../base/ui/empty-state.tsx'
import { ErrorState } from '../../../base/ui/error-state.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../../base/ui/resizable.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { SkeletonRows } from '../../../base/ui/skeleton-rows.tsx'
import { sideLabel } from '../../../editor/comparisons/describe-comparison.ts'
import { useComparisons, useReport } from '../../../editor/comparisons/use-comparisons.ts'
import { useDocument, useIsReadOnly } from '../../../editor/document/document-store.ts'
import { useMergeSearch } from '../../../editor/view/builder-view.ts'
import { TracePanel } from '../../../panels/trace/trace-panel.tsx'
import { ComparedCases } from './compared-cases.tsx'
import { ComparisonForm } from './comparison-form.tsx'
import { ComparisonSummary } from './comparison-summary.tsx'

const ROUTE = '/projects/$name/tests/compare'

function Comparison({ id }: { id: number }) {
  const { data: report, error, refetch } = useReport(id)
  const search = useSearch({ from: ROUTE })
  const navigate = useNavigate({ from: ROUTE })
  const mergeSearch = useMergeSearch()
  if (report === null) return <EmptyState className="h-full" title="This comparison does not exist any more" />
  if (!report) {
    if (!error) return <SkeletonRows label="Loading the comparison" />
    return <ErrorState title="The comparison cannot be shown" message={errorMessage(error)} onRetry={refetch} />
  }
  const select = (name: string) => void navigate({ search: { id: String(id), case: name }, replace: true })
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel id="report" minSize={160}>
        <div className="flex h-full flex-col overflow-y-auto">
          <ComparisonSummary report={report} />
          <ComparedCases report={report} chosen={search.case} onSelect={select} />
        </div>
      </ResizablePanel>
      {search.run && (
        <>
          <ResizeHandle label="Resize the trace" />
          <ResizablePanel id="trace" defaultSize="45%" minSize={160}>
            <TracePanel runId={search.run} onClose={() => mergeSearch({ run: undefined, span: undefined })} />
          </ResizablePanel>
        </>
      )}
    </ResizableGroup>
  )
}

/** The comparison that the URL names, or the form that starts one. */
export function ComparePage() {
  usePageTitle(useDocument((project) => `Compare in ${project.name}`))
  const search = useSearch({ from: ROUTE })
  const navigate = useNavigate({ from: ROUTE })
  const isReadOnly = useIsReadOnly()
  const comparisons = useComparisons().data
  const id = search.id ?? (isReadOnly ? comparisons?.[0]?.id : undefined)
  const show = (shown: string | number) => void navigate({ search: { id: String(shown) } })
  return (
    <main className="flex h-full min-h-0 flex-1 flex-col bg-canvas">
      <div className="flex h-11 shrink-0 items-center gap-2 border-b bg-surface px-3">
        <Button asChild variant="ghost" size="sm">
          <Link from={ROUTE} to="/projects/$name/tests" activeOptions={{ exact: true }}>
            <ChevronLeft className="rtl:rotate-180" /> All tests
          </Link>
        </Button>
        <h2 className="me-auto font-semibold">Compare</h2>
        {!!comparisons?.length && (
          <Select
            aria-label="Comparison"
            className="w-96"
            value={id ?? ''}
            onChange={({ target }) => show(target.value)}
          >
            <option value="" disabled>
              Earlier comparisons
            </option>
            {comparisons.map(({ id, sides, on, createdAt }) => (
              <option key={id} value={id}>
                {formatShortMoment(createdAt)} · {sides.map(sideLabel).join(' → ')} · {on}
              </option>
            ))}
          </Select>
        )}
        {id && !isReadOnly && (
          <Button onClick={() => navigate({ search: {} })}>
            <Plus /> New comparison
          </Button>
        )}
      </div>
      <div className="min-h-0 flex-1">
        {id ? (
          <Comparison key={id} id={Number(id)} />
        ) : isReadOnly ? (
          comparisons && <EmptyState className="h-full" icon={<Columns2 />} title="Nothing has been compared yet" />
        ) : (
          <ComparisonForm older={search.older} newer={search.newer} onStarted={show} />
        )}
      </div>
    </main>
  )
}

import { useNavigate, useSearch } from '@tanstack/react-router'
import { Columns2, Plus } from 'lucide-react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { usePageTitle } from '../../../base/browser/use-page-title.ts'
import { formatShortMoment } from '../../../base/format/run-figures.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { EmptyState } from '../../../base/ui/empty-state.tsx'
import { ErrorState } from '../../../base/ui/error-state.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { SkeletonRows } from '../../../base/ui/skeleton-rows.tsx'
import { comparisonLabel } from '../../../editor/comparisons/describe-comparison.ts'
import { useComparisons, useReport } from '../../../editor/comparisons/use-comparisons.ts'
import { useDocument, useIsReadOnly } from '../../../editor/document/document-store.ts'
import { AboveTrace } from '../above-trace.tsx'
import { TestsColumn, TestsFrame } from '../tests-frame.tsx'
import { ComparedCases } from './compared-cases.tsx'
import { ComparisonForm } from './comparison-form.tsx'
import { ComparisonSummary } from './comparison-summary.tsx'
import { EarlierComparisons } from './earlier-comparisons.tsx'

const ROUTE = '/projects/$name/tests/compare'

function Comparison({ id }: { id: number }) {
  const { data: report, error, failureCount, refetch } = useReport(id)
  const search = useSearch({ from: ROUTE })
  const navigate = useNavigate({ from: ROUTE })
  if (report === null) return <EmptyState className="h-full" title="This comparison does not exist any more" />
  if (!report) {
    if (!error) return <SkeletonRows label="Loading the comparison" />
    return <ErrorState title="The comparison cannot be shown" message={errorMessage(error)} onRetry={refetch} />
  }
  const select = (name: string) => void navigate({ search: { id: String(id), case: name }, replace: true })
  return (
    <AboveTrace runId={search.run}>
      <div className="@container relative flex h-full flex-col overflow-y-auto">
        <ComparisonSummary report={report} isUnreachable={failureCount > 0} />
        <ComparedCases report={report} chosen={search.case} onSelect={select} />
      </div>
    </AboveTrace>
  )
}

/** The comparison that the URL names, or the form that starts one. */
export function ComparePage() {
  usePageTitle(useDocument((project) => `Compare in ${project.name}`))
  const search = useSearch({ from: ROUTE })
  const navigate = useNavigate({ from: ROUTE })
  const isReadOnly = useIsReadOnly()
  const comparisons = useComparisons().data
  const { id } = search
  const show = (shown: string | number) => void navigate({ search: { id: String(shown) } })
  if (!id) {
    return (
      <TestsFrame>
        <TestsColumn
          title="Is the change better?"
          about="Put two versions or two models side by side, and see what got better or worse. Both get the same messages. No customer is written to, and no tool changes anything."
        >
          {!isReadOnly && <ComparisonForm older={search.older} newer={search.newer} onStarted={show} />}
          {isReadOnly && comparisons?.length === 0 && (
            <Card>
              <EmptyState icon={<Columns2 />} title="Nothing has been compared yet" />
            </Card>
          )}
          {!!comparisons?.length && <EarlierComparisons comparisons={comparisons} />}
        </TestsColumn>
      </TestsFrame>
    )
  }
  const actions = (
    <div className="flex min-w-0 gap-2 max-md:w-full">
      {comparisons?.some((head) => String(head.id) === id) && (
        <Select aria-label="Comparison" className="w-96" value={id} onChange={({ target }) => show(target.value)}>
          {comparisons.map((head) => (
            <option key={head.id} value={head.id}>
              {formatShortMoment(head.createdAt)} · {comparisonLabel(head)}
            </option>
          ))}
        </Select>
      )}
      {!isReadOnly && (
        <Button onClick={() => navigate({ search: {} })}>
          <Plus /> New comparison
        </Button>
      )}
    </div>
  )
  return (
    <TestsFrame actions={actions}>
      <div className="min-h-0 flex-1 bg-canvas">
        <Comparison key={id} id={Number(id)} />
      </div>
    </TestsFrame>
  )
}

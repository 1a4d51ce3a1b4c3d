import { percent } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { errorMessage } from '../../base/api/error-message.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ComparisonProgress } from '../../editor/comparisons/comparison-progress.tsx'
import { conclusionOf } from '../../editor/comparisons/describe-comparison.ts'
import {
  type ComparisonRequest,
  type Report,
  useComparisons,
  useReplayable,
  useReport,
  useStartComparison,
} from '../../editor/comparisons/use-comparisons.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { closeProjectDialog } from './project-dialogs.ts'

const REPLAYED = 20

function Conclusion({ report }: { report: Report }) {
  const name = useDocument((project) => project.name)
  const { tone, headline, detail } = conclusionOf(report)
  const [before, after] = report.variants
  const hasRates =
    report.on === 'tests' && report.difference.cases > 0 && !report.cases.some(({ isUnjudged }) => isUnjudged)
  return (
    <Callout tone={tone}>
      <strong className="font-semibold">{headline}.</strong>{' '}
      {hasRates && `The pass rate goes from ${percent(before.passRate)} to ${percent(after.passRate)}. `}
      {detail} {report.simulated && 'Dry run tries only the wiring. '}
      <Link
        to="/projects/$name/tests/compare"
        params={{ name }}
        search={{ id: String(report.id) }}
        className="whitespace-nowrap font-medium underline"
        onClick={closeProjectDialog}
      >
        See them side by side
      </Link>
    </Callout>
  )
}

/** In Publish: how the draft does against the live version, on real conversations or on the tests. */
export function LiveComparison({ version, hasTests }: { version: number; hasTests: boolean }) {
  const count = Math.min(useReplayable() ?? 0, REPLAYED)
  const start = useStartComparison()
  const latest = useComparisons().data?.find(
    ({ isCurrent, sides: [a, b] }) => isCurrent && a.version === version && b.version === null && !a.model && !b.model,
  )
  const report = useReport(latest?.id).data
  if (count === 0 && !hasTests) return null
  const starter = (label: string, request: ComparisonRequest) => (
    <Button
      size="sm"
      disabled={start.isPending}
      loading={start.isPending && start.variables.on === request.on}
      onClick={() => start.mutate(request)}
    >
      {label}
    </Button>
  )
  return (
    <section aria-label="Comparison" className="flex flex-col gap-2">
      <div className="text-sm">
        <h3 className="font-medium">Is it better than v{version}?</h3>
        <p className="text-muted">
          Try the draft on the same messages. That takes model calls, but no customer is written to and no tool changes
          anything.
        </p>
      </div>
      {report?.status === 'running' ? (
        <ComparisonProgress report={report} />
      ) : (
        <>
          {report && <Conclusion report={report} />}
          <div className="flex flex-wrap gap-2">
            {count > 0 && starter(`Replay ${countOf(count, 'recent conversation')}`, { on: 'conversations', count })}
            {hasTests && starter('Compare on the tests', { on: 'tests', sides: [{ version }, { version: null }] })}
          </div>
        </>
      )}
      {start.error && <Callout tone="danger">{errorMessage(start.error)}</Callout>}
    </section>
  )
}

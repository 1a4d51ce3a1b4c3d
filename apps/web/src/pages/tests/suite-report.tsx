import { nameInWords, outcomeOfTally } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Section } from '../../base/ui/section.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { SimulatedBadge } from '../../run-view/spans/simulated-badge.tsx'
import { describeSuite, versionOf } from './describe-suite.ts'
import { OutcomeBadge } from './outcome.tsx'
import { TestResults } from './test-results.tsx'

/** All that one suite found. A test that failed is unfolded. */
export function SuiteReport({ suiteId }: { suiteId: number }) {
  const {
    data: suite,
    error,
    refetch,
  } = useQuery(trpc.tests.suite.queryOptions({ projectId: useProjectId(), suiteId }))
  if (suite === null)
    return (
      <EmptyState
        className="h-full"
        title="This project has no such results"
        description="Choose others under History."
      />
    )
  if (!suite && error)
    return (
      <ErrorState
        className="h-full"
        title="The results cannot be shown"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    )
  if (!suite) return <SkeletonRows label="Loading the results" />
  const running = suite.status === 'running'
  return (
    <section aria-label="Results" className="relative h-full overflow-y-auto bg-canvas">
      <div className="mx-auto flex max-w-190 flex-col gap-2 p-6">
        <div className="mb-2 flex items-center gap-3">
          <div className="min-w-0 flex-1">
            <h2 className="font-semibold text-lg">{describeSuite(suite)}</h2>
            <p className="text-muted text-sm">{joinFigures(versionOf(suite), formatMoment(suite.createdAt))}</p>
          </div>
          {suite.tests.some(({ simulated }) => simulated) && <SimulatedBadge />}
        </div>
        {suite.status === 'interrupted' && (
          <Callout tone="warning">Baton stopped before all of these tests had run. Run them again.</Callout>
        )}
        {suite.tests.map((summary) => {
          const hasFailed = outcomeOfTally(summary.tally) === 'failed'
          return (
            <Section
              key={`${summary.test} ${hasFailed}`}
              title={nameInWords(summary.test)}
              defaultOpen={hasFailed}
              action={<OutcomeBadge tally={summary.tally} running={running} />}
            >
              <div className="flex flex-col gap-3 pb-2">
                <TestResults summary={summary} running={running} />
              </div>
            </Section>
          )
        })}
      </div>
    </section>
  )
}

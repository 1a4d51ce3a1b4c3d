import { useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { formatMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Section } from '../../base/ui/section.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { SimulatedBadge } from '../../run-view/spans/simulated-badge.tsx'
import { describeSuite, modelsOf, versionOf } from './describe-suite.ts'
import { PassAllRates } from './pass-all-rates.tsx'
import { SuiteTests } from './suite-tests.tsx'
import { SuiteVerdict } from './suite-verdict.tsx'
import type { Suites } from './use-suites.ts'

const REFRESH_MS = 1_000

/** All that one suite found. */
export function SuiteReport({ suiteId, live }: { suiteId: number; live: Suites['live'] }) {
  const isLive = live?.suite.id === suiteId
  const {
    data: suite,
    error,
    refetch,
  } = useQuery({
    ...trpc.tests.suite.queryOptions({ projectId: useProjectId(), suiteId }),
    // Once somebody starts another suite, `live` no longer has the results that came after this was read.
    refetchInterval: ({ state }) => !isLive && state.data?.status === 'running' && REFRESH_MS,
  })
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
  const head = isLive ? live.suite : suite
  const tests = isLive ? suite.tests.map((test) => ({ ...test, ...live.results.get(test.test) })) : suite.tests
  const [team, judge] = [modelsOf(head), modelsOf(head, true)]
  return (
    <section aria-label="Results" className="relative h-full overflow-y-auto bg-canvas">
      <div className="mx-auto flex max-w-190 flex-col gap-2 p-4 md:p-6">
        <div className="mb-1 flex items-center gap-3">
          <div className="min-w-0 flex-1">
            <h2 className="font-semibold text-xl">{describeSuite(head)}</h2>
            <p className="text-muted text-sm">
              {joinFigures(
                versionOf(head),
                formatMoment(head.createdAt),
                team && `Answered by ${team}`,
                judge && `Judge's model: ${judge}`,
              )}
            </p>
          </div>
          {head.simulated && <SimulatedBadge />}
        </div>
        <SuiteVerdict suite={head} />
        {head.status === 'interrupted' && (
          <Callout tone="warning">Baton stopped before all of these tests had run. Run them again.</Callout>
        )}
        {head.status !== 'running' && <PassAllRates tallies={tests.map(({ tally }) => tally)} />}
        {suite.changes?.length === 0 && (
          <p className="text-muted text-sm">The team is the same as in the run before.</p>
        )}
        {!!suite.changes?.length && (
          <Section title="Changed since the run before" summary={head.changed.join(', ')}>
            <ChangeList changes={suite.changes} />
          </Section>
        )}
        <SuiteTests tests={tests} running={head.status === 'running'} />
      </div>
    </section>
  )
}

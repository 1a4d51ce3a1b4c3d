import { useQuery } from '@tanstack/react-query'
import { useRef } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Section } from '../../base/ui/section.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useDocument, useIsReadOnly, useProjectId } from '../../editor/document/document-store.ts'
import { TestsColumn, TestsFrame } from '../tests/tests-frame.tsx'
import { ImproveForm } from './improve-form.tsx'
import { headlineOf, SearchView } from './search-view.tsx'

const RUNNING_REFRESH_MS = 700
/** Another tab may start a search. */
const IDLE_REFRESH_MS = 10_000

/** Starts a search for a better team, and shows the project's searches. */
export function ImprovePage() {
  const name = useDocument((project) => project.name)
  usePageTitle(`Improve ${name}`)
  const shown = useRef<HTMLElement>(null)
  const isReadOnly = useIsReadOnly()
  const { data, error, failureCount, refetch } = useQuery(
    trpc.improve.list.queryOptions(
      { projectId: useProjectId() },
      { refetchInterval: ({ state }) => (state.data?.[0]?.doing ? RUNNING_REFRESH_MS : IDLE_REFRESH_MS) },
    ),
  )
  const [latest, ...earlier] = data ?? []
  return (
    <TestsFrame>
      <TestsColumn
        title="Let Baton find a better team"
        about="It searches for wording with which more of your tests pass, or for the agents that do as well on a cheaper model. No tool changes anything, and the draft stays as it is until you accept."
      >
        {!data && !error && <SkeletonRows label="Loading the searches" />}
        {!data && error && (
          <ErrorState title="The searches cannot be shown" message={errorMessage(error)} onRetry={refetch} />
        )}
        {data && isReadOnly && !latest && <Callout>Nobody has run Improve on this project yet.</Callout>}
        <section ref={shown} tabIndex={-1} aria-label="Latest search" className="outline-none empty:absolute">
          {latest && <SearchView key={latest.id} search={latest} isUnreachable={failureCount > 0} />}
        </section>
        {data && !isReadOnly && (
          <ImproveForm isHidden={Boolean(latest?.doing)} onStarted={() => shown.current?.focus()} />
        )}
        {earlier.length > 0 && (
          <section aria-label="Earlier searches" className="flex flex-col gap-2">
            <h3 className="font-medium text-muted text-sm">Earlier searches</h3>
            <Card className="divide-y">
              {earlier.map((search) => (
                <Section
                  key={search.id}
                  className="border-t-0 px-3 py-1.5"
                  title={formatShortMoment(search.createdAt)}
                  summary={headlineOf(search)}
                >
                  <SearchView search={search} />
                </Section>
              ))}
            </Card>
          </section>
        )}
      </TestsColumn>
    </TestsFrame>
  )
}

import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { ChevronLeft } from 'lucide-react'
import { useRef } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Section } from '../../base/ui/section.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useDocument, useIsReadOnly, useProjectId } from '../../editor/document/document-store.ts'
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
  const { data, error, refetch } = useQuery(
    trpc.improve.list.queryOptions(
      { projectId: useProjectId() },
      { refetchInterval: ({ state }) => (state.data?.[0]?.doing ? RUNNING_REFRESH_MS : IDLE_REFRESH_MS) },
    ),
  )
  const [latest, ...earlier] = data ?? []
  return (
    <main className="relative min-h-0 flex-1 overflow-y-auto bg-canvas">
      <div className="mx-auto flex max-w-190 flex-col gap-4 p-6">
        <header className="flex flex-col items-start gap-1">
          <Link
            to="/projects/$name/tests"
            params={{ name }}
            className="flex items-center gap-0.5 rounded-sm text-muted text-sm hover:text-fg"
          >
            <ChevronLeft aria-hidden className="size-3.5" />
            All tests
          </Link>
          <h2 className="font-semibold text-lg">Improve</h2>
          <p className="text-muted">
            Baton takes your tests as cases, searches for a change, and judges it on cases that the search has not seen.
            No tool with a side effect runs, and the draft stays as it is until you accept.
          </p>
        </header>
        {!data && !error && <SkeletonRows label="Loading the searches" />}
        {!data && error && (
          <ErrorState title="The searches cannot be shown" message={errorMessage(error)} onRetry={refetch} />
        )}
        {data && isReadOnly && !latest && <Callout>Nobody has run Improve on this project yet.</Callout>}
        <section ref={shown} tabIndex={-1} aria-label="Latest search" className="outline-none empty:absolute">
          {latest && <SearchView key={latest.id} search={latest} />}
        </section>
        {data && !isReadOnly && (
          <ImproveForm isHidden={Boolean(latest?.doing)} onStarted={() => shown.current?.focus()} />
        )}
        {earlier.length > 0 && (
          <section aria-label="Earlier searches" className="flex flex-col gap-2">
            <h3 className="font-medium text-muted text-sm">Earlier searches</h3>
            {earlier.map((search) => (
              <Section key={search.id} title={formatShortMoment(search.createdAt)} summary={headlineOf(search)}>
                <SearchView search={search} />
              </Section>
            ))}
          </section>
        )}
      </div>
    </main>
  )
}

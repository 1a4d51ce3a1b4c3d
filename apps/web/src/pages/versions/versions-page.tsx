import type { Project } from '@baton/spec'
import { FORMAT } from '@baton/spec'
import { skipToken, useQuery } from '@tanstack/react-query'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { Columns2, History } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { useLiveVersion } from '../../editor/versions/use-live-version.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { showProjectDialog } from '../project/project-dialogs.ts'
import { VersionChanges } from '../project/version-changes.tsx'
import { VersionList, type Versions } from './version-list.tsx'

const DRAFT = 'draft'
/** What the first version is compared with. */
const NOTHING = '0'
const BLANK: Project = { format: FORMAT, name: '' }

function useSide(side: string) {
  const projectId = useProjectId()
  const draft = useDocument((project) => project)
  const version = Number(side)
  const stored = useQuery({
    ...trpc.versions.document.queryOptions(version > 0 ? { projectId, version } : skipToken),
    staleTime: Infinity,
  })
  return {
    document: side === DRAFT ? draft : side === NOTHING ? BLANK : (stored.data as Project | undefined),
    error: stored.error,
  }
}

function Comparison({ versions }: { versions: Versions }) {
  const navigate = useNavigate({ from: '/projects/$name/versions' })
  const search = useSearch({ from: '/projects/$name/versions' })
  const live = versions.find(({ live }) => live)?.version ?? 0
  // It opens on the latest change: what is not yet published, or else what the live version brought.
  const [from, to] = useLiveVersion()?.isBehind ? [live, DRAFT] : [live - 1, live]
  const sides = { older: search.older ?? String(from), newer: search.newer ?? String(to) }
  const choose = (chosen: Partial<typeof sides>) =>
    void navigate({ search: (now) => ({ ...now, ...sides, ...chosen }), replace: true })
  const [older, newer] = [useSide(sides.older), useSide(sides.newer)]
  const error = older.error ?? newer.error
  return (
    <div className="grid h-full grid-cols-[24rem_minmax(0,1fr)]">
      <div className="overflow-y-auto border-e">
        <VersionList
          versions={versions}
          selected={Number(sides.newer)}
          onSelect={(version) => choose({ older: String(version - 1), newer: String(version) })}
        />
      </div>
      <section aria-label="Changes" className="flex flex-col gap-4 overflow-y-auto bg-canvas p-5 *:max-w-200">
        <h3 className="sr-only">Changes</h3>
        <div className="flex gap-3">
          {(['older', 'newer'] as const).map((side) => (
            <Field key={side} label={side === 'older' ? 'From' : 'To'} className="w-44">
              <Select value={sides[side]} onChange={({ target }) => choose({ [side]: target.value })}>
                <option value={DRAFT}>The draft</option>
                {versions.map(({ version, live }) => (
                  <option key={version} value={version}>
                    v{version}
                    {live && ' (live)'}
                  </option>
                ))}
                {side === 'older' && <option value={NOTHING}>An empty project</option>}
              </Select>
            </Field>
          ))}
          {sides.older !== NOTHING && (
            <ForBuilders>
              <Button asChild className="ms-auto self-end">
                <Link from="/projects/$name/versions" to="/projects/$name/tests/compare" search={sides}>
                  <Columns2 /> Compare on the tests
                </Link>
              </Button>
            </ForBuilders>
          )}
        </div>
        {older.document && newer.document ? (
          <VersionChanges older={older.document} newer={newer.document} unchanged="The two are the same." />
        ) : error ? (
          <Callout tone="danger">{errorMessage(error)}</Callout>
        ) : (
          <SkeletonRows label="Loading the versions" />
        )}
      </section>
    </div>
  )
}

/** What has been published, and what changed between any two versions or the draft. */
export function VersionsPage() {
  usePageTitle(useDocument((project) => `Versions of ${project.name}`))
  const { data: versions, error, refetch } = useQuery(trpc.versions.list.queryOptions({ projectId: useProjectId() }))
  return (
    <main className="h-full min-h-0 flex-1">
      <h2 className="sr-only">Versions</h2>
      {versions?.length ? (
        <Comparison versions={versions} />
      ) : versions ? (
        <EmptyState
          className="h-full"
          icon={<History />}
          title="Nothing has been published yet"
          description="Publish freezes the draft as a version. Here you can compare versions, and roll back to one."
          action={
            <ForBuilders>
              <Button onClick={() => showProjectDialog('publish')}>Create the first version</Button>
            </ForBuilders>
          }
        />
      ) : error ? (
        <ErrorState
          className="h-full"
          title="The versions cannot be shown"
          message={errorMessage(error)}
          onRetry={refetch}
        />
      ) : (
        <SkeletonRows label="Loading the versions" />
      )}
    </main>
  )
}

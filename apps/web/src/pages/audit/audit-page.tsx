import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { ArrowLeft, ScrollText } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatMoment } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Select } from '../../base/ui/select.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { Page } from '../frame/page.tsx'

const TOPICS: Record<string, string[] | undefined> = {
  Everything: undefined,
  'Publishing and projects': ['version', 'project', 'library'],
  'Conversations and customers': ['conversation', 'customer'],
  Decisions: ['approval'],
  'People and members': ['person', 'admin', 'member', 'password'],
  'Secrets and keys': ['secret', 'key', 'oauth', 'file'],
  'Providers and settings': ['provider', 'server', 'setting', 'value'],
}

export function AuditPage() {
  const [topic, setTopic] = useState('Everything')
  const [projectId, setProjectId] = useState('')
  const projects = useQuery(trpc.projects.list.queryOptions())
  const log = useInfiniteQuery(
    trpc.audit.list.infiniteQueryOptions(
      { nouns: TOPICS[topic], projectId: projectId || undefined },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  )
  const records = log.data?.pages.flatMap(({ items }) => items)
  return (
    <Page title="Audit log">
      <div className="-mb-4 flex flex-wrap items-center gap-2">
        <IconButton asChild label="Back to Settings" size="md">
          <Link to="/settings">
            <ArrowLeft />
          </Link>
        </IconButton>
        <h1 className="me-auto font-semibold text-xl tracking-tight">Audit log</h1>
        <div className="grid w-110 grid-cols-2 gap-2">
          <Select aria-label="Topic" value={topic} onChange={({ target }) => setTopic(target.value)}>
            {Object.keys(TOPICS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          <Select aria-label="Project" value={projectId} onChange={({ target }) => setProjectId(target.value)}>
            <option value="">All projects</option>
            {projects.data?.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      </div>
      <Card className="overflow-x-auto">
        {!records && !log.error && <SkeletonRows label="Loading the audit log" />}
        {log.error && (
          <ErrorState
            title="The audit log could not be loaded"
            message={errorMessage(log.error)}
            onRetry={log.refetch}
          />
        )}
        {records?.length === 0 && (
          <EmptyState
            icon={<ScrollText />}
            title="Nothing of this kind has happened"
            description="The log records who published, decided an approval, or changed people, secrets and settings."
          />
        )}
        {!!records?.length && (
          <table className="w-full text-start [&_td,&_th]:px-4 [&_td,&_th]:py-2.5 [&_td,&_th]:align-top">
            <thead className="text-muted text-sm">
              <tr>
                {['When', 'Who', 'What', 'Project'].map((name) => (
                  <th key={name} className="text-start font-medium">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {records.map(({ id, at, actor, action, subject, detail, project }) => (
                <tr key={id} className="border-t">
                  <td className="whitespace-nowrap text-muted tabular-nums">{formatMoment(at)}</td>
                  <td className="wrap-anywhere">{actor}</td>
                  <td className="wrap-anywhere first-letter:uppercase">
                    <span className="font-medium">{action.replace(/[.-]/g, ' ')}</span>
                    {subject && `: ${subject}`}
                    {detail && <p className="text-muted text-sm">{detail}</p>}
                  </td>
                  <td className="wrap-anywhere">{project}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Card>
      {log.hasNextPage && (
        <Button className="self-center" loading={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          Load more
        </Button>
      )}
    </Page>
  )
}

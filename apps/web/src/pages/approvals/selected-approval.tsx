import { headlineOf } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { Link, useSearch } from '@tanstack/react-router'
import { ListTree, MessagesSquare, SearchX } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { channelLabel } from '../../kinds/channel-label.ts'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { ApprovalCard } from '../../run-view/approvals/approval-card.tsx'
import { SideBadge } from '../../run-view/approvals/circumstances.tsx'
import { REFRESH_MS } from '../frame/use-waiting-count.ts'
import { ConversationSoFar } from './conversation-so-far.tsx'
import { DecisionRecord } from './decision-record.tsx'
import { NotificationHint } from './notification-hint.tsx'
import { asInboxItem, type InboxItem } from './use-inbox.ts'

function Approval({ item }: { item: InboxItem }) {
  const { approval, project, projectId, version, isFork, channel, runId, approvers, customer } = item
  const { approvalId, name, startedAt, endedAt } = approval
  const { choice } = useSearch({ strict: false })
  const heading = useRef<HTMLHeadingElement>(null)
  // Otherwise the keyboard's way from a row to Approve leads through all the rows below it.
  useEffect(() => heading.current?.focus(), [])
  return (
    <article
      aria-labelledby="approval"
      className="mx-auto flex max-w-190 flex-col gap-5 px-3.5 pt-4 pb-12 md:px-8 md:pt-6"
    >
      <div className="flex items-start gap-3 max-md:flex-col">
        <div className="flex min-w-0 flex-1 flex-col gap-1.5 self-stretch">
          <h2
            ref={heading}
            id="approval"
            title={name}
            tabIndex={-1}
            className="wrap-anywhere font-semibold text-xl outline-none"
          >
            {headlineOf(approval)}
          </h2>
          <p className="flex flex-wrap items-center gap-2 text-muted text-sm">
            <Link
              to="/projects/$name"
              params={{ name: project }}
              className="rounded-sm font-medium text-fg hover:underline"
            >
              {project}
            </Link>
            <SideBadge version={version} isFork={isFork} />
            {joinFigures(channel && `Through ${channelLabel(channel)}`, `Asked ${formatMoment(startedAt)}`)}
          </p>
        </div>
        <div className="flex gap-2">
          {version !== null && (
            <Button asChild size="sm">
              <Link to="/projects/$name/conversations/$id" params={{ name: project, id: runId }}>
                <MessagesSquare /> Transcript
              </Link>
            </Button>
          )}
          <Button asChild size="sm">
            <Link to="/projects/$name/runs" params={{ name: project }} search={{ run: runId, span: approval.id }}>
              <ListTree /> View Trace
            </Link>
          </Button>
        </div>
      </div>
      {!endedAt && approvers === 'caller' && (
        <Callout>
          The chat's caller has been asked for this one, so it is not listed under Waiting. You can decide in their
          place.
        </Callout>
      )}
      {endedAt ? (
        <DecisionRecord runId={runId} approval={approval} endedAt={endedAt} />
      ) : (
        <ApprovalCard runId={runId} approval={approval} projectId={projectId} choice={choice} />
      )}
      {version !== null && !endedAt && approvers === 'inbox' && (
        <NotificationHint project={project} projectId={projectId} />
      )}
      <ConversationSoFar approvalId={approvalId} asker={customer ? customerName(customer) : 'User'} />
    </article>
  )
}

export function SelectedApproval({ approvalId }: { approvalId: string }) {
  const { data, error, refetch } = useQuery(
    trpc.approvals.get.queryOptions(
      { approvalId },
      { refetchInterval: ({ state }) => (state.data && !state.data.approval.endedAt ? REFRESH_MS : false) },
    ),
  )
  if (errorCode(error) === 'approval-not-found') {
    return (
      <EmptyState
        className="h-full"
        icon={<SearchX />}
        title="There is no such approval"
        description="The link may be incomplete, or its run has been deleted."
      />
    )
  }
  if (data) return <Approval item={asInboxItem(data)} />
  if (error) {
    return (
      <ErrorState
        className="h-full"
        title="The approval cannot be shown"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    )
  }
  return (
    <div className="grid h-full place-items-center text-muted">
      <Spinner label="Loading the approval" />
    </div>
  )
}

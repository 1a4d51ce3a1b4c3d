import { CircleCheck, History } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { InboxRow } from './inbox-row.tsx'
import { LIST_HEADING, TakeoverRows } from './takeover-rows.tsx'
import { type InboxTab, useInbox, useTakeovers } from './use-inbox.ts'

const EMPTY = {
  waiting: {
    icon: <CircleCheck />,
    title: 'Nothing is waiting',
    description: 'When an agent of any project needs an approval, or asks for a person, it waits here.',
  },
  decided: {
    icon: <History />,
    title: 'No decisions yet',
    description: 'Who decided what, when and why is kept here for as long as its run.',
  },
}

export function InboxList({ tab }: { tab: InboxTab }) {
  const { query, items } = useInbox(tab)
  const { data } = useTakeovers(tab === 'waiting')
  const takeovers = (tab === 'waiting' && data) || []
  const failure = query.error && errorMessage(query.error)
  if (!items && failure) {
    return (
      <ErrorState className="h-full" title="The approvals cannot be shown" message={failure} onRetry={query.refetch} />
    )
  }
  if (!items) return <SkeletonRows label="Loading the approvals" />
  return (
    <div className="flex min-h-full flex-col">
      {failure && (
        <Callout tone="danger" className="sticky top-3 m-3">
          {failure}
        </Callout>
      )}
      {items.length + takeovers.length === 0 && <EmptyState className="flex-1" {...EMPTY[tab]} />}
      <TakeoverRows title="Waiting for a person" items={takeovers.filter(({ state }) => state === 'waiting')} />
      <TakeoverRows title="With you" items={takeovers.filter(({ isMine }) => isMine)} />
      {items.length > 0 && takeovers.length > 0 && <h2 className={LIST_HEADING}>Approvals</h2>}
      {items.length > 0 && (
        <ul aria-label="Approvals">
          {items.map((item) => (
            <InboxRow key={item.approval.approvalId} item={item} />
          ))}
        </ul>
      )}
      {query.hasNextPage && (
        <Button className="mx-auto my-3" loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Load more
        </Button>
      )}
      <TakeoverRows title="Nobody came" items={takeovers.filter(({ state }) => state === 'missed')} />
      <TakeoverRows title="With others" items={takeovers.filter(({ holder, isMine }) => holder && !isMine)} />
    </div>
  )
}

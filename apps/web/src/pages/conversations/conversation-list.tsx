import { Link, useParams } from '@tanstack/react-router'
import { MessagesSquare, SearchX } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { SearchQuery } from '../../base/text/plain-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { ConversationRow } from './conversation-link.tsx'
import { CUSTOMER_KINDS } from './customer-panel.tsx'
import { PickBar, PickBox, usePicked } from './picked-conversations.tsx'
import { DRAFT, useConversationFilter } from './use-conversation-filter.ts'
import { useConversations } from './use-conversations.ts'
import { CustomerAvatar } from './who-and-where.tsx'

function FoundCustomer({ customer: { id, profile } }: { customer: RouterOutputs['customers']['get'] }) {
  const { name } = useParams({ from: '/projects/$name' })
  return (
    <Link
      to="/projects/$name/conversations"
      params={{ name }}
      search={{ customer: id }}
      className="flex items-center gap-2.5 border-b bg-sunken px-3.5 py-2.5 -outline-offset-2 hover:bg-hover"
    >
      <CustomerAvatar profile={profile} />
      <span className="flex min-w-0 flex-1 flex-col">
        <bdi className="max-w-full self-start truncate font-semibold">{customerName(profile)}</bdi>
        <span className="truncate text-muted text-sm">{CUSTOMER_KINDS[profile.kind]}</span>
      </span>
      <span className="font-medium text-accent text-sm">View customer</span>
    </Link>
  )
}

function NoConversations() {
  const { isNarrowed, change, clear } = useConversationFilter()
  return isNarrowed ? (
    <EmptyState
      icon={<SearchX />}
      title="No conversation matches"
      description="A search finds words, a customer's name, id, email or phone number, a session id or a run id."
      action={<Button onClick={clear}>Show all conversations</Button>}
    />
  ) : (
    <EmptyState
      icon={<MessagesSquare />}
      title="No conversations yet"
      description="Once the project is published, all that people write to it is listed here."
      action={<Button onClick={() => change({ via: DRAFT })}>Show draft chats</Button>}
    />
  )
}

export function ConversationList() {
  const { filter } = useConversationFilter()
  const { list, conversations, looksFurther } = useConversations(filter)
  const picked = usePicked()
  const [first] = list.data?.pages ?? []
  if (!conversations || !first) {
    if (!list.error) return <SkeletonRows label="Loading the conversations" />
    const message = errorMessage(list.error)
    return (
      <ErrorState
        className="h-full"
        title="The conversations cannot be shown"
        message={message}
        onRetry={list.refetch}
      />
    )
  }
  const opensAtMatch = Boolean(filter.search || filter.mark)
  return (
    <div className="h-full overflow-y-auto" aria-busy={list.isPlaceholderData}>
      {list.error && (
        <Callout tone="danger" className="sticky top-3 m-3">
          {errorMessage(list.error)}
        </Callout>
      )}
      {conversations.length > 0 && <PickBar conversations={conversations} picked={picked} />}
      {first.isIndexing && (
        <Callout className="m-3">Older conversations are still being indexed, and may be missing.</Callout>
      )}
      {first.isLastWordVague && (
        <Callout className="m-3">Many words begin like the last one, so only that word itself was looked for.</Callout>
      )}
      {first.customers.map((customer) => (
        <FoundCustomer key={customer.id} customer={customer} />
      ))}
      <SearchQuery value={filter.search?.trim() ?? ''}>
        <ul aria-label="Conversations">
          {conversations.map((conversation) => (
            <li key={conversation.id} className="flex *:last:min-w-0 *:last:flex-1">
              <PickBox conversation={conversation} picked={picked} />
              <ConversationRow
                conversation={conversation}
                at={(opensAtMatch && conversation.matchingRunId) || undefined}
              />
            </li>
          ))}
        </ul>
      </SearchQuery>
      {conversations.length === 0 && !list.hasNextPage && <NoConversations />}
      {list.hasNextPage && (
        <Button
          className="mx-auto my-3 flex"
          loading={looksFurther || list.isFetchingNextPage}
          onClick={() => list.fetchNextPage()}
        >
          {looksFurther ? 'Looking further back…' : 'Load more'}
        </Button>
      )}
    </div>
  )
}

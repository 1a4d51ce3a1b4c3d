import { useQuery } from '@tanstack/react-query'
import { useNavigate, useParams } from '@tanstack/react-router'
import { MessagesSquare } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Card } from '../../base/ui/card.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { ListAndDetail } from '../frame/list-and-detail.tsx'
import { ConversationList } from './conversation-list.tsx'
import { CustomerPanel } from './customer-panel.tsx'
import { FilterBar } from './filter-bar.tsx'
import { SelectedConversation } from './selected-conversation.tsx'
import { useConversationFilter } from './use-conversation-filter.ts'

function SelectedCustomer({ customerId }: { customerId: string }) {
  const { data, error } = useQuery(trpc.customers.get.queryOptions({ projectId: useProjectId(), customerId }))
  if (error) return <ErrorState className="h-full" title="The customer cannot be shown" message={errorMessage(error)} />
  if (!data) return <SkeletonRows label="Loading the customer" />
  return (
    <div className="h-full overflow-y-auto bg-canvas p-3.5 md:p-6">
      <Card className="mx-auto max-w-md [&>section:last-of-type]:border-b-0">
        <CustomerPanel customer={data} />
      </Card>
    </div>
  )
}

/** The project's conversations, beside the conversation or the customer that the URL names. */
export function ConversationsPage() {
  const { name } = useParams({ from: '/projects/$name' })
  const { id } = useParams({ strict: false })
  const { customer } = useConversationFilter().search
  const navigate = useNavigate()
  usePageTitle(`Conversations of ${name}`)
  const close = () =>
    navigate({
      to: '/projects/$name/conversations',
      params: { name },
      search: (search) => ({ ...search, at: undefined, run: undefined, span: undefined, customer: id && customer }),
    })
  return (
    <main className="flex h-full min-h-0 flex-1 flex-col">
      <h2 className="sr-only">Conversations</h2>
      <ListAndDetail
        noun="conversations"
        isOpen={Boolean(id ?? customer)}
        onBack={close}
        toolbar={<FilterBar />}
        list={<ConversationList />}
        detail={
          id ? (
            <SelectedConversation key={id} id={id} />
          ) : customer ? (
            <SelectedCustomer customerId={customer} />
          ) : (
            <EmptyState
              className="h-full bg-canvas"
              icon={<MessagesSquare />}
              title="Conversations open here"
              description="You see all that was said, who said it, and the trace of each reply."
            />
          )
        }
      />
    </main>
  )
}

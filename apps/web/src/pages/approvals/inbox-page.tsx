import { Link, Navigate, useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { Inbox } from 'lucide-react'
import { ForAdmins } from '../../base/api/for-admins.tsx'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { formatNumber } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../base/ui/tabs.tsx'
import { AppHeader } from '../frame/app-header.tsx'
import { ListAndDetail } from '../frame/list-and-detail.tsx'
import { useWaitingCount } from '../frame/use-waiting-count.ts'
import { InboxList } from './inbox-list.tsx'
import { SelectedApproval } from './selected-approval.tsx'
import { SelectedTakeover } from './selected-takeover.tsx'
import { useInbox, useTakeovers } from './use-inbox.ts'

function InboxTabs() {
  const tab = useSearch({ from: '/approvals', select: (search) => search.tab ?? 'waiting' })
  const navigate = useNavigate()
  const { count } = useWaitingCount()
  return (
    <Tabs
      className="flex h-full flex-col"
      value={tab}
      onValueChange={(next) => navigate({ to: '.', search: { tab: next === 'decided' ? next : undefined } })}
    >
      <TabsList aria-label="State" className="border-b px-3 py-2">
        <TabsTrigger value="waiting">
          Waiting {!!count && <Badge tone="warning">{formatNumber(count)}</Badge>}
        </TabsTrigger>
        <TabsTrigger value="decided">Decided</TabsTrigger>
      </TabsList>
      {(['waiting', 'decided'] as const).map((value) => (
        <TabsContent key={value} value={value} className="min-h-0 flex-1 overflow-y-auto overflow-x-hidden">
          <InboxList tab={value} />
        </TabsContent>
      ))}
    </Tabs>
  )
}

/** Goes on to the top row under Waiting, if there is one. */
function OpenFirstWaiting() {
  const { query, items } = useInbox('waiting')
  const takeovers = useTakeovers()
  // The list from an earlier visit may begin with one that has been decided since.
  if (query.isFetching || takeovers.isFetching) return null
  const asking = takeovers.data?.find(({ state, isMine }) => state === 'waiting' || isMine)
  if (asking) {
    const { projectId, conversationId } = asking
    return (
      <Navigate
        to="/approvals/conversations/$projectId/$conversationId"
        params={{ projectId, conversationId }}
        replace
      />
    )
  }
  const first = items?.[0]
  return first ? <Navigate to="/approvals/$id" params={{ id: first.approval.approvalId }} replace /> : null
}

/** The approvals of all projects and the conversations that need a person, beside the one that the URL names. */
export function InboxPage() {
  usePageTitle('Inbox')
  const { id, projectId, conversationId } = useParams({ strict: false })
  const { tab } = useSearch({ from: '/approvals' })
  const navigate = useNavigate()
  return (
    <div className="flex h-full flex-col">
      <AppHeader left={<h1 className="font-semibold">Inbox</h1>} />
      <main className="flex min-h-0 flex-1 flex-col">
        <ListAndDetail
          noun="requests"
          list={<InboxTabs />}
          isOpen={!!(id ?? conversationId)}
          onBack={() => navigate({ to: '/approvals', search: { tab } })}
          detail={
            projectId && conversationId ? (
              <SelectedTakeover key={conversationId} projectId={projectId} conversationId={conversationId} />
            ) : (
              <div className="relative h-full overflow-y-auto bg-canvas">
                {!id && !tab && <OpenFirstWaiting />}
                {id ? (
                  <SelectedApproval key={id} approvalId={id} />
                ) : (
                  <EmptyState
                    className="h-full"
                    icon={<Inbox />}
                    title="Approvals and conversations open here"
                    description="Each one shows what the agent asks for, and the conversation that led to it."
                    action={
                      <ForAdmins>
                        <Button asChild variant="link">
                          <Link to="/settings" hash="webhook">
                            Announce new approvals by webhook
                          </Link>
                        </Button>
                      </ForAdmins>
                    }
                  />
                )}
              </div>
            )
          }
        />
      </main>
    </div>
  )
}

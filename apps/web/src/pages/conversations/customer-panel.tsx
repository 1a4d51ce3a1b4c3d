import type { CustomerProfile } from '@baton/spec'
import { Link, useParams } from '@tanstack/react-router'
import { BadgeCheck, Download, Trash2 } from 'lucide-react'
import { Fragment, useState } from 'react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { CustomerFacts } from '../../panels/memory/customer-facts.tsx'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { ConversationLink, LastMessageTime } from './conversation-link.tsx'
import { EraseCustomerDialog } from './delete-dialogs.tsx'
import { useConversations } from './use-conversations.ts'
import { CustomerAvatar } from './who-and-where.tsx'

const CONVERSATIONS_SHOWN = 5

export const CUSTOMER_KINDS: Record<CustomerProfile['kind'], string> = {
  site: 'Signed in on your site',
  member: 'Has an account in Baton',
  channel: 'Writes through a chat or mail service',
  visitor: 'Known only by their browser',
  api: 'Named by a program with an API key',
}

export function Facts({ facts }: { facts: [label: string, value: string | undefined][] }) {
  return (
    <dl className="grid grid-cols-[3.5rem_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-sm">
      {facts.map(
        ([label, value]) =>
          value && (
            <Fragment key={label}>
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere">
                <bdi className="select-all">{value}</bdi>
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}

function OtherConversations({ customerId, openId }: { customerId: string; openId: string }) {
  const { name } = useParams({ from: '/projects/$name' })
  const { list, conversations = [] } = useConversations({ projectId: useProjectId(), customer: customerId })
  const others = list.isPlaceholderData ? [] : conversations.filter(({ id }) => id !== openId)
  return (
    <section aria-labelledby="other-conversations" className="flex flex-col gap-1.5 border-b p-3.5">
      <div className="flex items-baseline justify-between gap-2">
        <h3 id="other-conversations" className="font-semibold">
          Other conversations
        </h3>
        <Button asChild variant="link" size="sm">
          <Link to="/projects/$name/conversations" params={{ name }} search={{ customer: customerId }}>
            View all
          </Link>
        </Button>
      </div>
      {list.data && others.length === 0 && <p className="text-muted text-sm">None so far.</p>}
      {others.slice(0, CONVERSATIONS_SHOWN).map((other) => (
        <ConversationLink
          key={other.id}
          conversation={other}
          className="-mx-1.5 flex items-baseline gap-2 rounded-md px-1.5 py-1"
        >
          <bdi className="truncate text-sm">{other.title}</bdi>
          <LastMessageTime at={other.updatedAt} />
        </ConversationLink>
      ))}
    </section>
  )
}

interface CustomerPanelProps {
  customer: RouterOutputs['customers']['get']
  /** The conversation that it stands beside, if any. */
  conversationId?: string
}

/** Who a customer is, and what can be done with all that is held on them. */
export function CustomerPanel({ customer: { id, profile }, conversationId }: CustomerPanelProps) {
  const { name: project } = useParams({ from: '/projects/$name' })
  const [isErasing, setErasing] = useState(false)
  const name = customerName(profile)
  return (
    <>
      <section aria-label="Customer" className="flex flex-col gap-3 border-b p-3.5">
        <div className="flex items-center gap-2.5">
          <CustomerAvatar profile={profile} className="size-10 text-lg" />
          <div className="min-w-0">
            <h3 className="wrap-anywhere font-semibold">
              <bdi>{name}</bdi>
            </h3>
            <Badge tone={profile.isVerified ? 'success' : 'neutral'}>
              {profile.isVerified && <BadgeCheck aria-hidden />}
              {profile.isVerified ? 'Verified' : 'Not verified'}
            </Badge>
          </div>
        </div>
        <p className="text-muted text-sm">{CUSTOMER_KINDS[profile.kind]}</p>
        <Facts
          facts={[
            ['Email', profile.email],
            ['Phone', profile.phone],
            ['ID', profile.id],
          ]}
        />
        <ForBuilders>
          <div className="flex gap-2">
            <Button asChild size="sm">
              <a download href={`/api/v1/projects/${encodeURIComponent(project)}/customers/${id}/export`}>
                <Download /> Export
              </a>
            </Button>
            <Button size="sm" onClick={() => setErasing(true)}>
              <Trash2 /> Erase
            </Button>
          </div>
        </ForBuilders>
      </section>
      {profile.isVerified && <CustomerFacts key={id} customerId={id} title="Remembered" className="border-b p-3.5" />}
      {conversationId && <OtherConversations customerId={id} openId={conversationId} />}
      {isErasing && <EraseCustomerDialog customerId={id} name={name} onClose={() => setErasing(false)} />}
    </>
  )
}

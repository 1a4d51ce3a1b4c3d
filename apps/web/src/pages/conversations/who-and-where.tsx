import { type CustomerProfile, channelOf, type Project } from '@baton/spec'
import { UserRound } from 'lucide-react'
import { cn } from '../../base/ui/cn.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { channelLabel } from '../../kinds/channel-label.ts'
import { triggerTitle } from '../../kinds/faces.ts'
import { customerName } from '../../panels/transcript/customer-name.ts'
import type { ListedConversation } from './marks.tsx'

/** Each trigger's channel and title. A chat goes by the name that customers see, since the draft's is "Agent Chat" too. */
export const channelsOf = ({ triggers = {} }: Pick<Project, 'triggers'>): [channel: string, title: string][] =>
  Object.entries(triggers).flatMap(([name, trigger]) => {
    const channel = channelOf(trigger)
    return channel ? [[channel, (trigger.kind === 'chat' && trigger.title) || triggerTitle(name, trigger)]] : []
  })

/** What a conversation came through. A trigger that has been removed since is known only by its channel. */
export const useWhere = ({ side, channel }: Pick<ListedConversation, 'side' | 'channel'>): string =>
  useDocument((project) => {
    if (channel === '') return side === 'draft' ? 'Draft' : 'REST API'
    return new Map(channelsOf(project)).get(channel) ?? channelLabel(channel)
  })

export function whoOf({ side, customer }: ListedConversation): string {
  if (side === 'draft') return customer ? `Fork: ${customerName(customer.profile)}` : 'Agent Chat'
  return customer ? customerName(customer.profile) : 'No named sender'
}

export function CustomerAvatar({ profile, className }: { profile: CustomerProfile | undefined; className?: string }) {
  const [initial] = profile?.name || profile?.email || ''
  return (
    <span
      aria-hidden
      className={cn(
        'grid size-8 shrink-0 place-items-center rounded-full border font-semibold uppercase',
        initial ? 'border-accent-line bg-accent-soft text-accent' : 'bg-sunken text-muted',
        className,
      )}
    >
      {initial ?? <UserRound className="size-4" />}
    </span>
  )
}

import { Link } from '@tanstack/react-router'
import { formatMoment, formatShortMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { channelLabel } from '../../kinds/channel-label.ts'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { Expiry } from '../../run-view/approvals/expiry.tsx'
import type { TakeoverItem } from './use-inbox.ts'

export const whoWaits = ({ customer, title }: TakeoverItem): string => (customer ? customerName(customer) : title)

export const LIST_HEADING = 'border-b bg-sunken px-3.5 py-1.5 font-medium text-muted text-sm'

function TakeoverRow({ item }: { item: TakeoverItem }) {
  const { projectId, conversationId, project, channel, isDraft, holder, isMine, isUnanswered, askedAt, expiresAt } =
    item
  return (
    <li>
      <Link
        to="/approvals/conversations/$projectId/$conversationId"
        params={{ projectId, conversationId }}
        className="flex flex-col gap-1 border-b px-3.5 py-2.5 -outline-offset-2 hover:bg-hover aria-[current=page]:bg-accent-soft"
      >
        <span className="flex h-5 items-center justify-between gap-2">
          <bdi className="truncate font-semibold">{whoWaits(item)}</bdi>
          {expiresAt && (
            <Badge tone="warning">
              <Expiry at={expiresAt} />
            </Badge>
          )}
          {isMine && isUnanswered && <Badge tone="warning">New message</Badge>}
          {holder && !isMine && <span className="max-w-1/2 shrink-0 truncate text-muted text-sm">{holder}</span>}
        </span>
        <span dir="auto" className="wrap-anywhere line-clamp-2">
          {item.summary ?? item.title}
        </span>
        <span className="flex items-center gap-2 text-muted text-sm">
          {isDraft && <Badge>Draft</Badge>}
          <span className="truncate">{joinFigures(channelLabel(channel), project)}</span>
          {askedAt && (
            <time dateTime={askedAt} title={formatMoment(askedAt)} className="ms-auto shrink-0">
              {formatShortMoment(askedAt)}
            </time>
          )}
        </span>
      </Link>
    </li>
  )
}

/** One group of the inbox's conversations, if it has any. */
export function TakeoverRows({ title, items }: { title: string; items: TakeoverItem[] }) {
  if (items.length === 0) return null
  return (
    <>
      <h2 className={LIST_HEADING}>{title}</h2>
      <ul aria-label={title}>
        {items.map((item) => (
          <TakeoverRow key={item.conversationId} item={item} />
        ))}
      </ul>
    </>
  )
}

import { Link, useParams } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { formatMoment, formatShortMoment } from '../../base/format/run-figures.ts'
import { Marked } from '../../base/text/plain-text.tsx'
import { cn } from '../../base/ui/cn.ts'
import { type ListedConversation, Marks } from './marks.tsx'
import { CustomerAvatar, useWhere, whoOf } from './who-and-where.tsx'

interface ConversationLinkProps {
  conversation: ListedConversation
  /** The run to open it at. */
  at?: string
  className: string
  children: ReactNode
}

export function ConversationLink({ conversation: { id }, at, className, children }: ConversationLinkProps) {
  const { name } = useParams({ from: '/projects/$name' })
  return (
    <Link
      to="/projects/$name/conversations/$id"
      params={{ name, id }}
      search={(search) => ({ ...search, at, run: undefined, span: undefined })}
      activeOptions={{ includeSearch: false }}
      className={cn('-outline-offset-2 hover:bg-hover aria-[current=page]:bg-accent-soft', className)}
    >
      {children}
    </Link>
  )
}

export const LastMessageTime = ({ at }: { at: string }) => (
  <time dateTime={at} title={formatMoment(at)} className="ms-auto shrink-0 text-muted text-sm">
    {formatShortMoment(at)}
  </time>
)

export function ConversationRow({ conversation, at }: Pick<ConversationLinkProps, 'conversation' | 'at'>) {
  const { customer, excerpt, title, updatedAt } = conversation
  return (
    <ConversationLink conversation={conversation} at={at} className="flex gap-2.5 border-b px-3.5 py-2.5">
      <CustomerAvatar profile={customer?.profile} />
      <span className="flex min-w-0 flex-1 flex-col gap-0.5">
        <span className="flex items-baseline gap-2">
          <bdi className="max-w-3/5 shrink-0 truncate font-semibold">{whoOf(conversation)}</bdi>
          <span className="truncate text-muted text-sm">{useWhere(conversation)}</span>
          <LastMessageTime at={updatedAt} />
        </span>
        <span dir="auto" className="wrap-anywhere line-clamp-2 text-muted">
          <Marked text={excerpt || title} />
        </span>
        <span className="mt-1 flex flex-wrap gap-1 empty:hidden">
          <Marks conversation={conversation} />
        </span>
      </span>
    </ConversationLink>
  )
}

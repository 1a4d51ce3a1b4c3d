import { Link } from '@tanstack/react-router'
import { MessagesSquare } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { channelLabel } from '../../kinds/channel-label.ts'
import { Transcript } from '../../panels/transcript/transcript.tsx'
import { TakeoverBar } from '../../run-view/takeover/takeover-bar.tsx'
import { type ConversationRef, type Takeover, useTakeover } from '../../run-view/takeover/use-takeover.ts'
import { whoWaits } from './takeover-rows.tsx'

function Conversation({ item }: { item: Takeover }) {
  const { projectId, conversationId, project, channel, isDraft, customer } = item
  const heading = useRef<HTMLHeadingElement>(null)
  // Otherwise the keyboard's way from a row to Take Over leads through all the rows below it.
  useEffect(() => heading.current?.focus(), [])
  const who = whoWaits(item)
  const address = customer?.email ?? customer?.phone
  return (
    <article aria-labelledby="takeover" className="flex h-full flex-col bg-surface">
      <div className="flex items-center gap-3 border-b px-3.5 py-2">
        <div className="min-w-0 flex-1">
          <h2 ref={heading} id="takeover" tabIndex={-1} className="truncate font-semibold text-lg outline-none">
            <bdi>{who}</bdi>
          </h2>
          <p className="flex items-center gap-2 text-muted text-sm">
            {isDraft && <Badge>Draft</Badge>}
            {customer && !customer.isVerified && <Badge>Not verified</Badge>}
            <span className="truncate">
              {joinFigures(address !== who && address, project, `Through ${channelLabel(channel)}`)}
            </span>
          </p>
        </div>
        <Button asChild size="sm">
          <Link to="/projects/$name/conversations/$id" params={{ name: project, id: conversationId }}>
            <MessagesSquare /> Details
          </Link>
        </Button>
      </div>
      <Transcript projectId={projectId} conversationId={conversationId} />
      <TakeoverBar projectId={projectId} conversationId={conversationId} />
    </article>
  )
}

export function SelectedTakeover(conversation: ConversationRef) {
  const { data, error, refetch } = useTakeover(conversation)
  if (error && (!data || isRefusal(error))) {
    const onRetry = isRefusal(error) ? undefined : refetch
    return (
      <ErrorState
        className="h-full"
        title="The conversation cannot be shown"
        message={errorMessage(error)}
        onRetry={onRetry}
      />
    )
  }
  return data ? <Conversation item={data} /> : <SkeletonRows label="Loading the conversation" />
}

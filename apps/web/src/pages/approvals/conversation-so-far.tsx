import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { SentMessage } from '../../run-view/spans/run-files.tsx'

const MESSAGES_AT_FIRST = 7

export function ConversationSoFar({ approvalId }: { approvalId: string }) {
  const { data: messages, error, refetch } = useQuery(trpc.approvals.conversation.queryOptions({ approvalId }))
  const [isWhole, setWhole] = useState(false)
  const folded = isWhole || !messages ? 0 : Math.max(0, messages.length - MESSAGES_AT_FIRST)
  return (
    <section aria-labelledby="conversation" className="flex flex-col gap-2">
      <h3 id="conversation" className="font-semibold">
        Conversation so far
      </h3>
      <Card className="overflow-hidden">
        {!messages && !error && <SkeletonRows label="Loading the conversation" />}
        {!messages && error && (
          <ErrorState title="The conversation cannot be shown" message={errorMessage(error)} onRetry={refetch} />
        )}
        {folded > 0 && (
          <Button size="sm" className="mx-auto mt-3 flex" onClick={() => setWhole(true)}>
            Show {countOf(folded, 'earlier message')}
          </Button>
        )}
        {messages && (
          <ol className="flex flex-col gap-3 p-3.5">
            {messages.slice(folded).map(({ runId, role, message, attachments }) => (
              <li key={`${runId} ${role}`} className="flex flex-col">
                <span className="sr-only">{role === 'user' ? 'User:' : 'Agent:'}</span>
                {role === 'user' ? (
                  <SentMessage runId={runId} message={message} files={attachments} />
                ) : (
                  <ReplyText text={message} />
                )}
              </li>
            ))}
          </ol>
        )}
      </Card>
    </section>
  )
}

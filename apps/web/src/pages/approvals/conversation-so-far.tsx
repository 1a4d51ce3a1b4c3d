import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { Said } from '../../panels/transcript/said.tsx'
import { RunFiles } from '../../run-view/spans/run-files.tsx'

const MESSAGES_AT_FIRST = 7

function Message({ said, asker }: { said: RouterOutputs['approvals']['conversation'][number]; asker: string }) {
  const { runId, role, message, attachments, createdAt, operator, notice } = said
  if (notice) return <li className="text-center text-muted text-sm">{message}</li>
  return (
    <li className="flex flex-col">
      {role === 'user' ? (
        <Said who={asker} at={createdAt}>
          <RunFiles hasPreviews label="Attachments" runId={runId} files={attachments} />
          {message && <PlainText text={message} className="rounded-xl bg-hover px-3 py-2" />}
        </Said>
      ) : (
        <Said isTeam who={operator?.name ?? 'Agent'}>
          <div className={`rounded-xl px-3 py-2 ${operator ? 'bg-success-soft' : 'bg-accent-soft'}`}>
            <ReplyText text={message} />
          </div>
        </Said>
      )}
    </li>
  )
}

export function ConversationSoFar({ approvalId, asker }: { approvalId: string; asker: string }) {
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
            {messages.slice(folded).map((said) => (
              <Message key={`${said.runId} ${said.role}`} said={said} asker={asker} />
            ))}
          </ol>
        )}
      </Card>
    </section>
  )
}

import { useMutation } from '@tanstack/react-query'
import { ArrowUp, Bot, Headset } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useRole } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { Textarea } from '../../base/ui/textarea.tsx'
import { Expiry } from '../approvals/expiry.tsx'
import { type ReplyDraft, useReplyDraft } from './use-reply-draft.ts'
import { type ConversationRef, refreshTakeovers, type Takeover, useTakeover } from './use-takeover.ts'

/** It has no Shift+Enter, so there Enter begins a new line. */
const hasTouchKeyboard = () => matchMedia('(pointer: coarse)').matches

function stateInWords({ state, isMine, holder, isUnanswered, waitsForApproval }: Takeover): string {
  if (isMine && isUnanswered)
    return 'You have this conversation. The customer waits for a reply: after Hand Back, the agent answers only their next message.'
  if (state === 'held')
    return isMine ? 'You have this conversation. The agent is paused.' : `${holder} has this conversation.`
  if (state === 'waiting') return 'The customer is waiting for a person.'
  if (waitsForApproval) return 'The agent waits for an approval. Taking over withdraws it.'
  return state === 'missed' ? 'Nobody came in time, and the agent is back.' : 'The agent has this conversation.'
}

function TakeFrom({ holder, conversation }: { holder: string; conversation: ConversationRef }) {
  const [isOpen, setOpen] = useState(false)
  const take = useMutation(
    trpc.takeovers.take.mutationOptions({ onSuccess: () => setOpen(false), onSettled: refreshTakeovers }),
  )
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        Take From Them…
      </Button>
      <ConfirmDialog
        open={isOpen}
        onOpenChange={setOpen}
        title="Take this conversation?"
        description={`${holder} can then no longer reply in it. On a server with accounts, this goes into the audit log.`}
        confirmLabel="Take Over"
        mutation={take}
        onConfirm={() => take.mutate({ ...conversation, from: holder })}
      />
    </>
  )
}

function Controls({ takeover }: { takeover: Takeover }) {
  const { projectId, conversationId, state, isMine, holder, expiresAt, whyUnreachable, lastLineId } = takeover
  const conversation = { projectId, conversationId }
  const mayDecide = useRole(projectId) !== 'viewer'
  const { draft, type, forget } = useReplyDraft(conversationId)
  const [failure, setFailure] = useState<string>()
  const options = {
    onMutate: () => setFailure(undefined),
    onError: (error: unknown) => setFailure(errorMessage(error)),
    onSettled: refreshTakeovers,
  }
  const take = useMutation(trpc.takeovers.take.mutationOptions(options))
  const handBack = useMutation(trpc.takeovers.handBack.mutationOptions(options))
  const dismiss = useMutation(trpc.takeovers.dismiss.mutationOptions(options))
  const reply = useMutation(
    trpc.takeovers.reply.mutationOptions({
      ...options,
      onSuccess: (_, sent: ReplyDraft) => forget(sent),
      onError: (error) => setFailure(`Not sent. ${errorMessage(error)}`),
    }),
  )
  const canSend = isMine && !whyUnreachable && draft.text.trim() !== ''
  const frame = useRef<HTMLElement>(null)

  function send() {
    if (!canSend || reply.isPending) return
    // Reply is disabled once the box is empty, and would take the keyboard's place with it.
    frame.current?.querySelector('textarea')?.focus()
    reply.mutate({ ...conversation, ...draft })
  }

  // The button that was pressed has gone with the change of hands.
  const wasMine = useRef(isMine)
  useEffect(() => {
    if (wasMine.current === isMine) return
    wasMine.current = isMine
    const hasLostFocus = document.activeElement === document.body || document.activeElement?.closest('[role=dialog]')
    if (hasLostFocus) (frame.current?.querySelector('textarea') ?? frame.current)?.focus()
  }, [isMine])

  if (!mayDecide && state === 'agent') return null
  const Icon = state === 'held' || state === 'waiting' ? Headset : Bot
  return (
    <section
      ref={frame}
      tabIndex={-1}
      aria-label="Take over"
      className={cn('border-t p-2.5 outline-none', state === 'waiting' ? 'bg-warning-soft' : 'bg-surface')}
    >
      <div className="mx-auto flex max-w-3xl flex-col gap-2 px-1">
        <div className="flex flex-wrap items-center gap-2">
          <p className={cn('flex min-w-0 flex-1 basis-44 gap-2', state === 'waiting' ? 'text-warning' : 'text-muted')}>
            <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
            <span className="wrap-anywhere">
              <span role="status">{stateInWords(takeover)}</span> {expiresAt && <Expiry at={expiresAt} />}
            </span>
          </p>
          <div className="ms-auto flex gap-2 empty:hidden">
            {mayDecide && state === 'missed' && (
              <Button size="sm" loading={dismiss.isPending} onClick={() => dismiss.mutate(conversation)}>
                Dismiss
              </Button>
            )}
            {mayDecide && state !== 'held' && (
              <Button
                size="sm"
                variant={state === 'agent' ? 'secondary' : 'primary'}
                loading={take.isPending}
                onClick={() => take.mutate(conversation)}
              >
                Take Over
              </Button>
            )}
            {mayDecide && holder && !isMine && <TakeFrom holder={holder} conversation={conversation} />}
            {isMine && (
              <Button
                size="sm"
                loading={handBack.isPending}
                onClick={() => handBack.mutate({ ...conversation, seen: lastLineId })}
              >
                Hand Back
              </Button>
            )}
          </div>
        </div>
        {whyUnreachable && state !== 'agent' && <Callout tone="warning">{whyUnreachable}</Callout>}
        {failure && <Callout tone="danger">{failure}</Callout>}
        {((isMine && !whyUnreachable) || draft.text) && (
          <div className="flex items-end gap-2">
            <Textarea
              aria-label="Reply to the customer"
              placeholder="Reply to the customer"
              dir="auto"
              rows={2}
              maxRows={10}
              value={draft.text}
              onChange={(event) => type(event.target.value)}
              onKeyDown={(event) => event.shiftKey || hasTouchKeyboard() || onEnter(send)(event)}
            />
            <Button variant="primary" disabled={!canSend} loading={reply.isPending} onClick={send}>
              {!reply.isPending && <ArrowUp />} Reply
            </Button>
          </div>
        )}
      </div>
    </section>
  )
}

/** Below a transcript: who has the conversation, and the means to take it, reply in it and hand it back. */
export function TakeoverBar({ hidesIdle, ...conversation }: ConversationRef & { hidesIdle?: boolean }) {
  const { data } = useTakeover(conversation)
  if (!data || (hidesIdle && data.state === 'agent')) return null
  return <Controls key={data.conversationId} takeover={data} />
}

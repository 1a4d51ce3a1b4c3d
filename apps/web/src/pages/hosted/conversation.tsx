import type { ChatIntro } from '@baton/spec'
import { Clock, UserRound } from 'lucide-react'
import { Fragment, useEffect, useRef } from 'react'
import { useStickToBottom } from '../../base/browser/use-stick-to-bottom.ts'
import type { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { MessageBox } from '../../base/messenger/message-box.tsx'
import { Starters, Welcome } from '../../base/messenger/welcome.tsx'
import { useWords } from '../../base/messenger/words.ts'
import { RecentChats } from './chat-list.tsx'
import { FaultLine } from './fault-line.tsx'
import { TurnView } from './turn-view.tsx'
import type { Session } from './use-session.ts'

const PAUSE_MS = 5 * 60_000

/** The time of a chat's first message, and of each that follows a pause. */
function TimeAfterPause({ at, previous }: { at: string; previous: string | undefined }) {
  const { locale } = useWords()
  const moment = new Date(at)
  if (previous && moment.getTime() - Date.parse(previous) < PAUSE_MS) return null
  const isToday = moment.toDateString() === new Date().toDateString()
  return (
    <time dateTime={at} className="text-center text-muted text-sm">
      {moment.toLocaleString(locale, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' })}
    </time>
  )
}

function TakeoverLine({ takeover }: Pick<Session, 'takeover'>) {
  const words = useWords()
  const isHeld = takeover?.state === 'held'
  const Icon = isHeld ? UserRound : Clock
  return (
    <p role="status" className="flex items-center justify-center gap-1.5 font-medium text-muted text-sm empty:hidden">
      {takeover && (
        <>
          <Icon aria-hidden className="size-4 shrink-0" />
          {isHeld ? words.talkingTo(takeover.name ?? words.team) : words.waitingForPerson}
        </>
      )}
    </p>
  )
}

interface ConversationProps {
  intro: ChatIntro
  session: Session
  draft: AttachmentDraft | undefined
}

export function Conversation({ intro, session, draft }: ConversationProps) {
  const words = useWords()
  const { scroller, content, toBottom } = useStickToBottom()
  const { sessionId, turns, active } = session
  const isAsking = useRef(false)
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each chat opens at its end.
  useEffect(toBottom, [sessionId])

  async function send(text: string, files?: AttachmentDraft): Promise<boolean> {
    const isTaken = await session.send(text, files)
    if (isTaken) toBottom()
    return isTaken
  }

  async function ask(starter: string) {
    if (isAsking.current) return
    isAsking.current = true
    // The button goes away, and would take the keyboard's place with it.
    if (await send(starter)) scroller.current?.focus({ preventScroll: true })
    isAsking.current = false
  }

  return (
    <>
      <div
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        tabIndex={0}
        className="relative flex flex-1 flex-col overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div ref={content} className="mx-auto flex w-full max-w-180 shrink-0 grow flex-col gap-4 px-3 py-4">
          <div key={sessionId} role="log" aria-label={words.conversation} className="flex flex-col gap-3">
            <Welcome intro={intro} />
            {turns.map((turn, index) => (
              <Fragment key={turn.runId}>
                <TimeAfterPause at={turn.createdAt} previous={turns[index - 1]?.createdAt} />
                <TurnView turn={turn} session={session} avatar={intro.avatar} />
              </Fragment>
            ))}
          </div>
          {turns.length === 0 && (
            <>
              <RecentChats onOpen={session.open} />
              <Starters starters={intro.starters} onAsk={ask} />
            </>
          )}
        </div>
      </div>
      <div className="mx-auto flex w-full max-w-180 flex-col gap-2 px-3 pt-1 pb-3">
        <TakeoverLine takeover={session.takeover} />
        <FaultLine fault={session.fault} />
        <MessageBox
          draft={draft}
          onSend={(text) => send(text, draft)}
          onStop={active && active.status !== 'waiting' ? session.cancel : undefined}
        />
      </div>
    </>
  )
}

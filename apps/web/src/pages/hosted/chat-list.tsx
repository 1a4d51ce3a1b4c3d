import type { SessionList, SessionSummary } from '@baton/spec'
import { ChevronRight } from 'lucide-react'
import { useCallback, useEffect, useState } from 'react'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { askChat } from './call-chat.ts'
import { FaultLine } from './fault-line.tsx'
import { readSession, type SessionState } from './use-session.ts'

const RECENT_CHATS = 2

interface ChatListProps {
  onOpen(session: SessionState): void
}

function useChatList(onOpen: ChatListProps['onOpen']) {
  const [list, setList] = useState<SessionList>()
  const [fault, setFault] = useState<unknown>()
  const load = useCallback((before?: SessionList) => {
    setFault(undefined)
    askChat<SessionList>(before ? `/sessions?cursor=${before.nextCursor}` : '/sessions').then(
      (page) => setList({ ...page, sessions: [...(before?.sessions ?? []), ...page.sessions] }),
      setFault,
    )
  }, [])
  useEffect(() => load(), [load])
  return { list, fault, load, open: (sessionId: string) => readSession(sessionId).then(onOpen, setFault) }
}

function Rows({ chats, onOpen }: { chats: SessionSummary[]; onOpen(sessionId: string): void }) {
  const words = useWords()
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium', timeStyle: 'short' })
  const states = { approval: words.waitingForApproval, person: words.team }
  return (
    <ul aria-label={words.earlierChats} className="divide-y overflow-hidden rounded-2xl border">
      {chats.map(({ sessionId, title, updatedAt, waitsFor }) => (
        <li key={sessionId}>
          <button
            type="button"
            className="flex w-full items-center gap-2 px-3.5 py-2.5 text-start -outline-offset-4 hover:bg-hover"
            onClick={() => onOpen(sessionId)}
          >
            <span className="flex min-w-0 flex-1 flex-col items-start">
              <bdi className="max-w-full truncate font-medium">{title}</bdi>
              <span className="flex flex-wrap gap-x-2 text-muted text-sm">
                <time dateTime={updatedAt}>{dates.format(new Date(updatedAt))}</time>
                {waitsFor && <span className="font-medium text-warning">{states[waitsFor]}</span>}
              </span>
            </span>
            <ChevronRight aria-hidden className="size-4 shrink-0 text-muted rtl:-scale-x-100" />
          </button>
        </li>
      ))}
    </ul>
  )
}

/** The latest few, as a way on from a new chat. */
export function RecentChats({ onOpen }: ChatListProps) {
  const words = useWords()
  const { list, fault, open } = useChatList(onOpen)
  if (!list?.sessions.length) return null
  return (
    <div className="flex flex-col gap-1.5">
      <h2 className="px-1 font-medium text-muted text-sm">{words.earlierChats}</h2>
      <Rows chats={list.sessions.slice(0, RECENT_CHATS)} onOpen={open} />
      <FaultLine fault={fault} />
    </div>
  )
}

export function ChatList({ onOpen }: ChatListProps) {
  const words = useWords()
  const { list, fault, load, open } = useChatList(onOpen)
  return (
    <>
      {list && list.sessions.length > 0 && <Rows chats={list.sessions} onOpen={open} />}
      {list?.sessions.length === 0 && <p className="py-8 text-center text-muted">{words.noChats}</p>}
      {!list && !fault && <Spinner label={words.loading} className="mx-auto my-8" />}
      <FaultLine fault={fault} />
      {(list ? list.nextCursor : fault !== undefined) && (
        <Button className="h-10" onClick={() => load(list)}>
          {list ? words.showMore : words.tryAgain}
        </Button>
      )}
    </>
  )
}

import type { ChatIntro } from '@baton/spec'
import { useCallback, useEffect, useState } from 'react'
import { ChatHeader } from '../../base/messenger/chat-header.tsx'
import { MessengerFrame } from '../../base/messenger/messenger-frame.tsx'
import type { Words } from '../../base/messenger/words.ts'
import { Spinner } from '../../base/ui/spinner.tsx'
import { enterChat } from './call-chat.ts'
import { CloseButton } from './close-button.tsx'
import { tellEmbedder } from './embedder.ts'
import { readKept } from './kept.ts'
import { Messenger } from './messenger.tsx'
import { Unavailable } from './unavailable.tsx'
import { newSession, readSession, type SessionState } from './use-session.ts'

interface Loaded {
  intro: ChatIntro
  first: SessionState
}

async function loadChat(): Promise<Loaded> {
  const intro = await enterChat()
  const { sessionId } = await readKept()
  return { intro, first: sessionId ? await readSession(sessionId) : newSession() }
}

export function HostedPage({ words }: { words: Words }) {
  const [{ chat, fault }, setState] = useState<{ chat?: Loaded; fault?: unknown }>({})
  const title = chat?.intro.title ?? words.chat

  const fail = useCallback((fault: unknown) => {
    setState({ fault })
    tellEmbedder('unread', 0)
  }, [])

  const load = useCallback(() => {
    setState({})
    loadChat().then((chat) => setState({ chat }), fail)
  }, [fail])

  useEffect(load, [load])

  useEffect(() => {
    document.title = title
    document.documentElement.lang = words.locale
  }, [title, words])

  return (
    <MessengerFrame words={words} color={chat?.intro.color} className="h-full">
      {chat ? (
        <Messenger {...chat} onLost={fail} />
      ) : (
        <>
          <ChatHeader isPlain title={fault ? title : ''}>
            <CloseButton />
          </ChatHeader>
          <main className="m-auto">
            {fault ? <Unavailable fault={fault} onRetry={load} /> : <Spinner label={words.loading} />}
          </main>
        </>
      )}
    </MessengerFrame>
  )
}

import type { ChatIntro } from '@baton/spec'
import { ArrowLeft, BookUser, History, SquarePen } from 'lucide-react'
import { useCallback, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { DropHint } from '../../base/files/drop-hint.tsx'
import { useFileDrop } from '../../base/files/use-file-drop.ts'
import { ChatAvatar } from '../../base/messenger/chat-avatar.tsx'
import { ChatHeader, HeaderButton } from '../../base/messenger/chat-header.tsx'
import { useWords, type Words } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { checkUser, uploadToChat } from './call-chat.ts'
import { ChatList } from './chat-list.tsx'
import { CloseButton } from './close-button.tsx'
import { Conversation } from './conversation.tsx'
import { isInView, useEmbedding } from './embedder.ts'
import { explainFault } from './explain-fault.ts'
import { RememberedFacts } from './remembered-facts.tsx'
import { Unavailable } from './unavailable.tsx'
import { newSession, type SessionState, useSession } from './use-session.ts'
import { useUnread } from './use-unread.ts'

/** Not on a phone, whose keyboard would cover the chat. */
function focusBox(): void {
  if (matchMedia('(pointer: fine)').matches) document.querySelector('textarea')?.focus()
}

type Screen = 'chat' | 'chats' | 'memory'

/** Undefined if this caller may not attach files. */
function useAttachments({ attachments }: ChatIntro, words: Words): AttachmentDraft | undefined {
  const latest = useRef(words)
  const [draft] = useState(
    () =>
      attachments &&
      new AttachmentDraft(attachments, (file, transfer) =>
        uploadToChat(file, transfer).catch((error) => {
          const { current } = latest
          throw new Error(error.code === 'too-large' ? current.uploadFailed(file.name) : explainFault(error, current))
        }),
      ),
  )
  useEffect(() => {
    latest.current = words
    if (draft) draft.words = words
  }, [draft, words])
  return draft
}

/** `isSame` is false from when a signed-in user's chat leaves the view until it is back, and they are still signed in. */
function useUserCheck({ userKey }: ChatIntro) {
  const [state, setState] = useState<{ isSame: boolean; fault?: unknown }>({ isSame: true })
  const check = useCallback(() => {
    checkUser().then(
      () => setState({ isSame: true }),
      (fault) => setState({ isSame: false, fault }),
    )
  }, [])
  useEffect(() => {
    if (!userKey) return
    return useEmbedding.subscribe((now, before) => {
      if (isInView(now) === isInView(before)) return
      setState({ isSame: false })
      if (isInView(now)) check()
    })
  }, [userKey, check])
  return { ...state, check }
}

interface MessengerProps {
  intro: ChatIntro
  first: SessionState
  /** The server no longer admits this caller. */
  onLost(fault: unknown): void
}

export function Messenger({ intro, first, onLost }: MessengerProps) {
  const words = useWords()
  const session = useSession(first, onLost)
  const draft = useAttachments(intro, words)
  const drop = useFileDrop(draft && ((files) => draft.add(files)))
  const user = useUserCheck(intro)
  const [screen, setScreen] = useState<Screen>('chat')
  const main = useRef<HTMLElement>(null)
  useUnread(session, intro.userKey)

  useEffect(() => {
    // A widget that was loaded unseen gets the focus only when it is opened.
    const onFocus = () => document.activeElement === document.body && focusBox()
    window.addEventListener('focus', onFocus, { once: true })
    return () => window.removeEventListener('focus', onFocus)
  }, [])

  /** The button that was pressed goes away, so the keyboard's place moves to what is shown. */
  function go(next: Screen, chat?: SessionState) {
    if (chat) session.open(chat)
    flushSync(() => setScreen(next))
    main.current?.focus()
    focusBox()
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col" {...drop.handlers}>
      {drop.isHeldOver && <DropHint />}
      <ChatHeader
        title={{ chat: intro.title, chats: words.earlierChats, memory: words.remembered }[screen]}
        lead={
          screen === 'chat' ? (
            <ChatAvatar src={intro.avatar} className="ms-1.5 size-9" />
          ) : (
            <HeaderButton
              label={words.back}
              Icon={ArrowLeft}
              onClick={() => go(screen === 'chats' ? 'chat' : 'chats')}
            />
          )
        }
      >
        {screen === 'chat' && <HeaderButton label={words.earlierChats} Icon={History} onClick={() => go('chats')} />}
        {(screen === 'chats' || (screen === 'chat' && session.turns.length > 0)) && (
          <HeaderButton label={words.newChat} Icon={SquarePen} onClick={() => go('chat', newSession())} />
        )}
        <CloseButton />
      </ChatHeader>
      {user.fault !== undefined && <Unavailable fault={user.fault} onRetry={user.check} />}
      <main
        ref={main}
        hidden={user.fault !== undefined}
        tabIndex={-1}
        className={cn('flex min-h-0 flex-1 flex-col outline-none', !user.isSame && 'opacity-0')}
      >
        {/* Only hidden, so that what has been typed stays. */}
        <div hidden={screen !== 'chat'} className="flex min-h-0 flex-1 flex-col">
          <Conversation intro={intro} session={session} draft={draft} />
        </div>
        {screen !== 'chat' && (
          <div className="overflow-y-auto overscroll-contain">
            <div className="mx-auto flex max-w-180 flex-col gap-3 px-3 py-4">
              {screen === 'chats' && intro.remembers && (
                <Button className="h-11 rounded-2xl" onClick={() => go('memory')}>
                  <BookUser /> {words.remembered}
                </Button>
              )}
              {screen === 'chats' ? <ChatList onOpen={(chat) => go('chat', chat)} /> : <RememberedFacts />}
            </div>
          </div>
        )}
      </main>
    </div>
  )
}

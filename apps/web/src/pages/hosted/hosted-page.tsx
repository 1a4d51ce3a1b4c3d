import { BatonError } from '@baton/spec'
import { SquarePen, X } from 'lucide-react'
import { useEffect } from 'react'
import { useStickToBottom } from '../../base/browser/use-stick-to-bottom.ts'
import { DropHint } from '../../base/files/drop-hint.tsx'
import { useFileDrop } from '../../base/files/use-file-drop.ts'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { isEmbedded, tellEmbedder } from './embedder.ts'
import { MessageBox } from './message-box.tsx'
import { TurnView } from './turn-view.tsx'
import { type Session, useSession } from './use-session.ts'

const askToClose = () => tellEmbedder('close')

const GONE = 'This chat is no longer available at this address.'

/** The API's own messages for these are written for programmers. */
const FOR_PEOPLE = new Map([
  [
    'invalid-token',
    isEmbedded ? 'Sign in to this site to use the chat.' : 'Open this chat from the site where you are signed in.',
  ],
  ['key-needed', 'This chat is only for programs with an API key. Its owner can change who has access.'],
  ['sign-in-needed', 'This chat is for members of its project.'],
  ['trigger-not-found', GONE],
  ['project-not-found', GONE],
  ['not-published', GONE],
  ['conversation-waiting', 'An earlier request is still waiting for approval. Reload the page to see it.'],
  ['queue-full', 'The chat is very busy. Try again in a moment.'],
])

function explainFault(error: unknown): string {
  if (error instanceof BatonError) return FOR_PEOPLE.get(error.code) ?? error.message
  return 'The chat cannot be reached. Check your connection, and try again.'
}

function Conversation({ session }: { session: Session }) {
  const { scroller, content, toBottom } = useStickToBottom()
  return (
    <>
      <div
        ref={scroller}
        role="log"
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        tabIndex={0}
        className="relative flex-1 overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div ref={content} className="mx-auto flex max-w-180 flex-col gap-4 p-4">
          <ReplyText text={session.intro?.welcome ?? 'How can I help?'} />
          {session.turns.map((turn) => (
            <TurnView key={turn.runId} turn={turn} session={session} />
          ))}
        </div>
      </div>
      <div className="mx-auto flex w-full max-w-180 flex-col gap-2 px-3 pb-3">
        {session.fault !== undefined && (
          <p role="alert" className="rounded-lg bg-danger-soft px-3 py-2 text-danger text-sm">
            {explainFault(session.fault)}
          </p>
        )}
        <MessageBox session={session} onSent={toBottom} />
      </div>
    </>
  )
}

function Unavailable({ session: { fault, load } }: { session: Session }) {
  return (
    <div className="m-auto flex max-w-90 flex-col items-center gap-4 p-6 text-center">
      <p role="alert">{explainFault(fault)}</p>
      {fault instanceof BatonError && fault.code === 'sign-in-needed' && (
        <Button asChild variant="primary" className="h-10">
          <a href="/" target="_blank" rel="noopener">
            Sign in to Baton
          </a>
        </Button>
      )}
      <Button className="h-10" onClick={load}>
        Try again
      </Button>
    </div>
  )
}

export function HostedPage() {
  const session = useSession()
  const { intro, draft, turns, active, fault } = session
  const title = intro?.title ?? 'Chat'

  useEffect(() => {
    document.title = title
  }, [title])

  useEffect(() => {
    const onKeyDown = ({ key, isComposing }: KeyboardEvent) =>
      isEmbedded && key === 'Escape' && !isComposing && askToClose()
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])

  const drop = useFileDrop(draft && ((files) => draft.add(files)))

  return (
    <div className="wrap-anywhere relative flex h-full flex-col" {...drop.handlers}>
      {drop.isHeldOver && <DropHint />}
      <header className="border-b">
        <div className="mx-auto flex h-14 max-w-180 items-center ps-4 pe-2">
          <h1 dir="auto" className="me-auto truncate font-semibold">
            {title}
          </h1>
          {turns.length > 0 && (
            // A new chat would lose the way back to an answer that is still to come.
            <Button
              variant="ghost"
              size="sm"
              className="h-10"
              disabled={active !== undefined}
              onClick={session.startOver}
            >
              <SquarePen /> New Chat
            </Button>
          )}
          {isEmbedded && (
            <Button variant="ghost" aria-label="Close chat" className="size-10 px-0" onClick={askToClose}>
              <X className="scale-125" />
            </Button>
          )}
        </div>
      </header>
      <main className="flex min-h-0 flex-1 flex-col">
        {intro && <Conversation session={session} />}
        {!intro &&
          (fault ? (
            <Unavailable session={session} />
          ) : (
            <div className="m-auto">
              <Spinner label="Loading" />
            </div>
          ))}
      </main>
    </div>
  )
}

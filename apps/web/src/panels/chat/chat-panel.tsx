import { agentTitle, nameInWords, problemsBlocking, type RunStatus } from '@baton/spec'
import { MessagesSquare } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { useShallow } from 'zustand/shallow'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { callsOnDemand, onDemand } from '../../base/browser/on-demand.ts'
import { DropHint } from '../../base/files/drop-hint.tsx'
import { type ChosenFile, useFileDrop } from '../../base/files/use-file-drop.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useDocument, useIsReadOnly, useProjectId } from '../../editor/document/document-store.ts'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { useShown } from '../../editor/view/shown-document.ts'
import { changeChatSetup, useChatSetup } from '../../run-view/setup/chat-setup-store.ts'
import { useSendMessage } from '../../run-view/setup/use-send-message.ts'
import { BlockingProblems } from './blocking-problems.tsx'
import { welcomeOf } from './chat-agent.ts'
import { AgentBar, ChatHeader } from './chat-header.tsx'
import { Composer } from './composer.tsx'
import { ConversationState } from './conversation-state.tsx'
import { PastConversations } from './past-conversations.tsx'
import { Starters } from './starters.tsx'
import { type Conversation, type ConversationRun, useConversation } from './use-conversation.ts'

const MessageList = onDemand(() => import('./message-list.tsx'), 'MessageList')

const AskAgain = onDemand(() => import('./ask-again.tsx'), 'AskAgain')

const ChatTakeover = onDemand(() => import('./chat-takeover.tsx'), 'ChatTakeover')

const attachments = callsOnDemand(() => import('../../run-view/setup/chat-attachments.tsx'))

const ANNOUNCEMENTS: Record<RunStatus, string> = {
  queued: 'The agent is working.',
  running: 'The agent is working.',
  waiting: 'An approval is required.',
  completed: 'The reply is ready.',
  failed: 'The run failed.',
  cancelled: 'The run was stopped.',
}

interface ChatProps {
  agent: string
  conversation: Conversation
}

function Messages({
  agent,
  conversation,
  onRetry,
}: ChatProps & { onRetry: ((run: ConversationRun) => void) | undefined }) {
  const { conversationId, runs, isLoading } = conversation
  const welcome = useDocument((project) => welcomeOf(project, agent))
  const title = useDocument((project) => agentTitle(project, agent))
  if (isLoading) {
    return (
      <div className="grid flex-1 place-items-center text-muted">
        <Spinner label="Loading the conversation" />
      </div>
    )
  }
  if (conversationId && !runs.data?.length) {
    return (
      <ErrorState
        className="flex-1"
        title="This conversation cannot be shown"
        message={runs.error ? errorMessage(runs.error) : 'It is not part of this draft. Start a new chat.'}
        onRetry={runs.error && !isRefusal(runs.error) ? runs.refetch : undefined}
      />
    )
  }
  if (conversationId || welcome) {
    return <MessageList key={conversationId} runs={runs.data ?? []} welcome={welcome} onRetry={onRetry} />
  }
  return (
    <EmptyState
      className="wrap-anywhere min-h-0 flex-1"
      icon={<MessagesSquare />}
      title={`Chat with ${title}`}
      description="This talks to the draft, so your edits apply to the very next message."
    />
  )
}

function Chat({ agent, conversation }: ChatProps) {
  const { conversationId, isLoading, hasTakeover, status, activeRun, deletedAgent, open, switchTo, startNew } =
    conversation
  const box = useRef<HTMLTextAreaElement>(null)
  const all = useProblems()
  const problems = useDocument(useShallow((project) => problemsBlocking(project, agent, all)))
  const title = useDocument((project) => agentTitle(project, agent))
  const lastRun = conversation.runs.data?.at(-1)
  // It outlasts New Chat, so that the same question can be put afresh.
  const lastMessage = useRef<string>(undefined)
  useEffect(() => {
    if (lastRun) lastMessage.current = lastRun.message
  }, [lastRun])
  const projectId = useProjectId()
  const send = useSendMessage(open)
  const isReadOnly = useIsReadOnly()
  const canSend = !isReadOnly && !isLoading && !activeRun && !send.isPending && problems.length === 0
  const sendMessage = (message: string, retryOf?: string) =>
    attachments.inTurn(() => send.mutate({ agent, conversationId, message, typed: !retryOf, retryOf }))
  const isBlank = useChatSetup('text') === '' && !conversationId && !isLoading

  function attach(files: ChosenFile[]): void {
    attachments.call(({ draftOf }) => draftOf(projectId).add(files))
    box.current?.focus()
  }
  const drop = useFileDrop(isReadOnly ? undefined : attach)

  return (
    <div className="relative flex h-full min-h-0 flex-1 flex-col" {...drop.handlers}>
      {drop.isHeldOver && <DropHint />}
      <ChatHeader>
        <PastConversations openId={conversationId} onOpen={switchTo} />
        <Button
          size="sm"
          onClick={() => {
            startNew(agent)
            box.current?.focus()
          }}
        >
          New Chat
        </Button>
      </ChatHeader>
      <AgentBar agent={agent} runId={lastRun?.id} onChange={startNew} />
      <Messages
        agent={agent}
        conversation={conversation}
        onRetry={canSend ? ({ id, message }) => sendMessage(message, id) : undefined}
      />
      <p role="status" className="sr-only">
        {status && ANNOUNCEMENTS[status]}
      </p>
      {hasTakeover && lastRun && conversationId && (
        <ChatTakeover key={conversationId} conversationId={conversationId} runId={lastRun.id} />
      )}
      <div className="flex flex-col gap-2 px-3 pt-1 pb-3">
        {isBlank && !isReadOnly && (
          <Starters
            agent={agent}
            onPick={(text) => {
              changeChatSetup(projectId, { text })
              box.current?.focus()
            }}
          />
        )}
        <ConversationState agent={agent} runs={conversation.runs.data ?? []} />
        {lastRun?.kind === 'agent' && canSend && !deletedAgent && (
          <AskAgain
            runId={lastRun.id}
            onAsk={(hasBegun) => {
              const { id, message } = lastRun
              // Of a run that never began, only a retry takes the files along.
              const from = hasBegun ? { againOf: id } : lastRun.attachments && { retryOf: id }
              send.mutate({ agent, conversationId, message, typed: false, ...from })
              box.current?.focus()
            }}
          />
        )}
        {deletedAgent && (
          <Callout>
            {nameInWords(deletedAgent)} is no longer in the project. The next message goes to {title}.
          </Callout>
        )}
        {problems.length > 0 && <BlockingProblems agentTitle={title} problems={problems} />}
        {send.error && send.variables.conversationId === conversationId && (
          <Callout tone="danger">
            <span className="font-semibold">Not sent.</span> {errorMessage(send.error)}
          </Callout>
        )}
        {isReadOnly ? (
          <Callout>Only this project's builders can chat with its draft.</Callout>
        ) : (
          <Composer
            box={box}
            agentTitle={title}
            lastMessage={lastRun?.message ?? lastMessage.current}
            activeRun={activeRun}
            sending={send.isPending}
            onSend={canSend ? (message) => sendMessage(message) : undefined}
            onFiles={attach}
          />
        )}
      </div>
    </div>
  )
}

/** Agent Chat: talks to any agent of the draft. */
export function ChatPanel() {
  const conversation = useConversation()
  const isProposed = useShown((project) => Object.keys(project.agents ?? {}).length > 0)
  if (conversation.agent !== undefined) return <Chat agent={conversation.agent} conversation={conversation} />
  return (
    <>
      <ChatHeader />
      {isProposed ? (
        <EmptyState
          className="flex-1"
          icon={<MessagesSquare />}
          title="Accept the team to try it"
          description="It is only proposed so far. Press Accept on the canvas, and chat with it here."
        />
      ) : (
        <EmptyState
          className="flex-1"
          icon={<MessagesSquare />}
          title="Nobody to chat with yet"
          description="Once the project has an agent, you can try it here. There is nothing to build or restart."
          action={<Button onClick={() => openDialog({ type: 'add-agent', start: 'create' })}>Create an agent</Button>}
        />
      )}
    </>
  )
}

import { agentIdOf, hasEnded, ROOT_SPAN_ID, spanOfKind } from '@baton/spec'
import { skipToken, useQuery } from '@tanstack/react-query'
import { useCallback, useEffect } from 'react'
import { type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { getDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { useMergeSearch, useSearchValue } from '../../editor/view/builder-view.ts'
import { useChatRequest } from '../../editor/view/chat-target.ts'
import type { ProjectSearch } from '../../editor/view/project-search.ts'
import { useRunValue } from '../../run-view/feed/use-run.ts'
import { changeChatSetup, useChatSetup } from '../../run-view/setup/chat-setup-store.ts'
import { chatAgent, findAgent } from './chat-agent.ts'

export type ConversationRun = RouterOutputs['conversations']['runs'][number]

/** The conversation in the URL. Without one, the one last open comes back, or else the project's latest. */
function useOpenConversation() {
  const projectId = useProjectId()
  const mergeSearch = useMergeSearch()
  const inUrl = useSearchValue('conversation')
  const lastOpen = useChatSetup('conversationId')
  const isFirstVisit = inUrl === undefined && lastOpen === undefined
  const list = useQuery({ ...trpc.conversations.list.queryOptions({ projectId }), enabled: isFirstVisit })
  const conversationId = inUrl ?? (isFirstVisit ? list.data?.items[0]?.id : (lastOpen ?? undefined))

  useEffect(() => {
    if (inUrl !== undefined) changeChatSetup(projectId, { conversationId: inUrl })
  }, [projectId, inUrl])

  useEffect(() => {
    if (inUrl === undefined && conversationId) void mergeSearch({ conversation: conversationId }, { replace: true })
  }, [inUrl, conversationId, mergeSearch])

  const open = useCallback(
    (id: string | undefined, view?: ProjectSearch) => {
      changeChatSetup(projectId, { conversationId: id ?? null })
      return mergeSearch({ ...view, conversation: id }, { replace: true })
    },
    [projectId, mergeSearch],
  )
  return { conversationId, open, isRestoring: isFirstVisit && list.isPending }
}

/** The open conversation, its runs, and the agent that takes its next message. */
export function useConversation() {
  const projectId = useProjectId()
  const { conversationId, open, isRestoring } = useOpenConversation()
  const runs = useQuery(
    trpc.conversations.runs.queryOptions(conversationId ? { projectId, conversationId } : skipToken),
  )
  const lastRun = runs.data?.at(-1)
  const status = useRunValue(lastRun?.id, ({ log }) => log?.state.status) ?? lastRun?.status
  const lastAgentId = useRunValue(
    lastRun?.id,
    ({ log }) => log && spanOfKind(log.state, 'agent', ROOT_SPAN_ID)?.agentId,
  )
  const hasAsked = useRunValue(lastRun?.id, ({ log }) => log?.state.takeover !== undefined)
  const chosenId = useChatSetup('agentId')
  const key = lastAgentId ?? lastRun?.agent ?? chosenId
  const agent = useDocument((project) => chatAgent(project, key))
  const isAgentGone = useDocument((project) => findAgent(project, key) === undefined)
  const isLoading = isRestoring || runs.isLoading

  const isTraceOpen = useSearchValue('run') !== undefined
  /** Goes to another chat. An open trace goes along to its last run, or closes if there is none. */
  const switchTo = useCallback(
    (id?: string, lastRunId?: string) =>
      void open(id, { run: isTraceOpen ? lastRunId : undefined, span: undefined, compare: undefined }),
    [open, isTraceOpen],
  )

  const startNew = useCallback(
    (withAgent: string | undefined) => {
      changeChatSetup(projectId, { agentId: withAgent && agentIdOf(getDocument(), withAgent) })
      switchTo()
    },
    [projectId, switchTo],
  )

  const requested = useChatRequest((request) => request.agent)
  useEffect(() => {
    if (requested === undefined || isLoading) return
    useChatRequest.setState({ agent: undefined })
    if (requested !== agent || !lastRun) startNew(requested)
  }, [requested, isLoading, agent, lastRun, startNew])

  return {
    conversationId,
    runs,
    isLoading,
    agent,
    /** The conversation's own agent, if it has been deleted since. */
    deletedAgent: isAgentGone ? lastRun?.agent : undefined,
    /** Whether a person may have the conversation, or be waited for. */
    hasTakeover: hasAsked || (lastRun !== undefined && lastRun.kind !== 'agent'),
    /** Of the latest run. */
    status,
    activeRun: lastRun && status && !hasEnded(status) ? { id: lastRun.id, status } : undefined,
    open,
    switchTo,
    startNew,
  }
}

export type Conversation = ReturnType<typeof useConversation>

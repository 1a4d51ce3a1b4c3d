import { byteLength, LIMITS, ROOT_SPAN_ID } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { flushDocument, getDocument, useProjectId } from '../../editor/document/document-store.ts'
import { useMergeSearch, useSearchValue } from '../../editor/view/builder-view.ts'
import { changeChatSetup, getChatSetup } from './chat-setup-store.ts'
import { contextOf } from './context-rows.ts'
import { givenValues } from './given-values.ts'

interface Outgoing {
  agent: string
  conversationId: string | undefined
  message: string
  /** Whether it came from the box, which gives it up only once the server has it. */
  typed: boolean
  /** Goes under what the tester has set up. */
  context?: Record<string, unknown>
  /** The run that this goes on from, with that run's own context and variables. */
  retryOf?: string
  /**
   * The run whose question this asks again, with that run's own context and variables. It is a fork from the very
   * start, so the agents remember the turns before that run and nothing of the run itself.
   */
  againOf?: string
}

/** Starts a run on the draft as it is on screen. `open` shows the conversation, if the run begins one. */
export function useSendMessage(open: (conversationId: string) => Promise<void>) {
  const projectId = useProjectId()
  const mergeSearch = useMergeSearch()
  const isTraceOpen = useSearchValue('run') !== undefined
  return useMutation({
    async mutationFn({ agent, conversationId, message, typed, context: given, retryOf, againOf }: Outgoing) {
      if (byteLength(message) > LIMITS.messageBytes) {
        throw new Error(`A message can be at most ${LIMITS.messageBytes / 2 ** 20} MB. Shorten it and send it again.`)
      }
      const before = getChatSetup(projectId)
      const context = given ? { ...given, ...contextOf(before.context) } : contextOf(before.context)
      const draft = typed && before.files ? (await import('./chat-attachments.tsx')).draftOf(projectId) : undefined
      const files = (await draft?.whenUploaded()) ?? []
      const attachments = files.map(({ uploaded: { id } }) => ({ id }))
      await flushDocument()
      const variables = before.variables && givenValues(getDocument(), before.variables)
      const run = await (againOf
        ? trpcClient.forks.start.mutate({ runId: againOf, spanId: ROOT_SPAN_ID })
        : retryOf
          ? trpcClient.runs.retry.mutate({ runId: retryOf })
          : trpcClient.runs.start.mutate({
              projectId,
              agent,
              message,
              attachments,
              conversationId,
              context,
              variables,
            }))

      const thread = trpc.conversations.runs.queryOptions({ projectId, conversationId: run.conversationId })
      await queryClient.cancelQueries({ queryKey: thread.queryKey })
      // A guardrail may have masked the message, which is shown as it was stored.
      if (againOf || files.length > 0 || getDocument().guardrails) {
        await queryClient.prefetchQuery(thread)
      } else {
        queryClient.setQueryData(thread.queryKey, (runs = []) => [
          ...runs.filter(({ id }) => id !== run.id && id !== retryOf),
          {
            attachments: runs.find(({ id }) => id === retryOf)?.attachments,
            id: run.id,
            kind: run.takeover && !run.escalation ? ('person' as const) : ('agent' as const),
            agent,
            message,
            status: run.status,
            createdAt: new Date().toISOString(),
          },
        ])
      }
      draft?.remove(files)
      const after = getChatSetup(projectId)
      const hasSentVariables = !retryOf && !againOf && after.variables === before.variables
      if (hasSentVariables) changeChatSetup(projectId, { variables: undefined })
      // Whatever was typed in the meantime stays.
      if (typed && after.text.startsWith(before.text)) {
        changeChatSetup(projectId, { text: after.text.slice(before.text.length) })
      }
      const isInView = after.conversationId === before.conversationId
      if (isInView && run.conversationId !== conversationId) await open(run.conversationId)
      return { runId: run.id, isInView }
    },
    onSuccess({ runId, isInView }) {
      // A trace that stayed on an earlier run would be read as that of the new reply.
      if (isInView && isTraceOpen) void mergeSearch({ run: runId, span: undefined }, { replace: true })
    },
    // Another tab may have added to the conversation, and a request whose answer was lost may have started a run.
    onSettled: () => void queryClient.invalidateQueries(trpc.conversations.pathFilter()),
  })
}

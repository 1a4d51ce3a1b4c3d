import { byteLength, LIMITS } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { flushDocument, getDocument, useProjectId } from '../../editor/document/document-store.ts'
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
}

/** Starts a run on the draft as it is on screen, and gives its id. `open` shows the conversation that a first message begins. */
export function useSendMessage(open: (conversationId: string) => Promise<void>) {
  const projectId = useProjectId()
  return useMutation({
    async mutationFn({ agent, conversationId, message, typed, context: given, retryOf }: Outgoing) {
      if (byteLength(message) > LIMITS.messageBytes) {
        throw new Error(`A message can be at most ${LIMITS.messageBytes / 2 ** 20} MB. Shorten it and send it again.`)
      }
      const before = getChatSetup(projectId)
      const context = given ? { ...given, ...contextOf(before.context) } : contextOf(before.context)
      await flushDocument()
      const variables = before.variables && givenValues(getDocument(), before.variables)
      const run = await (retryOf
        ? trpcClient.runs.retry.mutate({ runId: retryOf })
        : trpcClient.runs.start.mutate({ projectId, agent, message, conversationId, context, variables }))

      const queryKey = trpc.conversations.runs.queryKey({ projectId, conversationId: run.conversationId })
      await queryClient.cancelQueries({ queryKey })
      queryClient.setQueryData(queryKey, (runs = []) => [
        ...runs.filter(({ id }) => id !== run.id && id !== retryOf),
        { id: run.id, agent, message, status: run.status, createdAt: new Date().toISOString() },
      ])
      const after = getChatSetup(projectId)
      if (!retryOf && after.variables === before.variables) changeChatSetup(projectId, { variables: undefined })
      // Whatever was typed in the meantime stays.
      if (typed && after.text.startsWith(before.text)) {
        changeChatSetup(projectId, { text: after.text.slice(before.text.length) })
      }
      if (!conversationId && after.conversationId === before.conversationId) await open(run.conversationId)
      return run.id
    },
    // Another tab may have added to the conversation, and a request whose answer was lost may have started a run.
    onSettled: () => void queryClient.invalidateQueries(trpc.conversations.pathFilter()),
  })
}

import { useQuery } from '@tanstack/react-query'
import { isRefusal } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc } from '../../base/api/trpc.ts'

export const TAKEOVER_REFRESH_MS = 2000

export interface ConversationRef {
  projectId: string
  conversationId: string
}

export type Takeover = RouterOutputs['takeovers']['get']

/** Who has a conversation, kept up to date. */
export const useTakeover = ({ projectId, conversationId }: ConversationRef) =>
  useQuery(
    trpc.takeovers.get.queryOptions(
      { projectId, conversationId },
      { refetchInterval: ({ state }) => !isRefusal(state.error) && TAKEOVER_REFRESH_MS },
    ),
  )

/** Reads again all that shows a takeover or what was said in one. */
export const refreshTakeovers = () =>
  Promise.all(
    [trpc.takeovers, trpc.transcripts, trpc.conversations.runs].map((path) =>
      queryClient.invalidateQueries(path.pathFilter()),
    ),
  )

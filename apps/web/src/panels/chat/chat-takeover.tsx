import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { TakeoverBar } from '../../run-view/takeover/takeover-bar.tsx'
import { TAKEOVER_REFRESH_MS } from '../../run-view/takeover/use-takeover.ts'

/** Lets the builder play the operator too. `runId` is any of the conversation's own. */
export function ChatTakeover({ conversationId, runId }: { conversationId: string; runId: string }) {
  // A reply may come from the inbox, and a notice from the clock.
  const thread = { projectId: useProjectId(), conversationId }
  useQuery(trpc.conversations.runs.queryOptions(thread, { refetchInterval: TAKEOVER_REFRESH_MS }))
  const { data } = useQuery(trpc.takeovers.ofRun.queryOptions({ runId }, { placeholderData: (earlier) => earlier }))
  return data && <TakeoverBar {...data} hidesIdle />
}

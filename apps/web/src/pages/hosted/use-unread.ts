import { hasEnded } from '@baton/spec'
import { useEffect, useMemo } from 'react'
import { isInView, tellEmbedder, useEmbedding } from './embedder.ts'
import { keep, readKept } from './kept.ts'
import type { Session } from './use-session.ts'

/** How long the site's pages listen for a reply: after any chat, which a person may join, and while one is owed. */
const WATCH_MS = { ended: 30 * 60_000, waiting: 7 * 24 * 60 * 60_000 }

/** Keeps the caller's place while the chat is in view. While it is not, the launcher counts the replies since then. */
export function useUnread({ sessionId, turns, active, takeover }: Session, userKey: string | undefined): void {
  const isSeen = useEmbedding(isInView)
  const replies = useMemo(
    () =>
      turns.flatMap(({ runId, status, message }) =>
        status === 'failed' || (hasEnded(status) && message) ? runId : [],
      ),
    [turns],
  )
  const lastReply = replies.at(-1)
  const hasBegun = turns.length > 0
  const watchMs = active || takeover ? WATCH_MS.waiting : WATCH_MS.ended

  useEffect(() => {
    if (isSeen && hasBegun)
      keep((kept) => ({ ...kept, userKey, sessionId, seenRunId: lastReply, watchUntil: Date.now() + watchMs }))
  }, [isSeen, hasBegun, userKey, sessionId, lastReply, watchMs])

  useEffect(() => {
    if (isSeen) return
    readKept().then(({ sessionId: seenIn, seenRunId = '' }) =>
      tellEmbedder('unread', seenIn === sessionId ? replies.length - 1 - replies.indexOf(seenRunId) : 0),
    )
  }, [isSeen, sessionId, replies])
}

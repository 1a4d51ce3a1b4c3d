import {
  type ApprovalRequest,
  type CallersView,
  hasEnded,
  type Rating,
  type Session as StoredSession,
  type TakeoverView,
  writeJson,
} from '@baton/spec'
import { useCallback, useEffect, useRef, useState } from 'react'
import { randomId } from '../../base/browser/random-id.ts'
import type { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { askChat } from './call-chat.ts'
import { useEmbedding } from './embedder.ts'
import { followSession, followTurn } from './follow.ts'
import { keep } from './kept.ts'
import { type Turn, turnsOf, withKnown } from './turn.ts'

export interface SessionState {
  sessionId: string
  turns: Turn[]
  takeover?: TakeoverView
}

export const newSession = (): SessionState => ({ sessionId: randomId(), turns: [] })

export async function readSession(sessionId: string): Promise<SessionState> {
  const { messages, takeover } = await askChat<StoredSession>(`/sessions/${encodeURIComponent(sessionId)}`)
  const turns = turnsOf(messages)
  const last = turns.at(-1)
  // Only the run says why, such as which row of a table is to be mended.
  if (last?.status === 'failed') last.error = (await askChat<CallersView>(`/runs/${last.runId}`)).error
  return { sessionId, turns, takeover }
}

/** The conversation that is shown. All that was said comes from the server. */
export function useSession(first: SessionState, onLost: (fault: unknown) => void) {
  const [state, setState] = useState(first)
  const [fault, setFault] = useState<unknown>()
  const { sessionId, turns } = state
  const unsent = useRef<{ content: string; idempotencyKey: string }>(undefined)
  const lastRead = useRef(0)
  // A browser allows a host six connections over HTTP/1.1, so tabs in the background hold none.
  const isTabVisible = useEmbedding(({ isTabVisible }) => isTabVisible)
  const active = turns.find(({ status }) => !hasEnded(status))
  const activeRunId = active?.runId
  const hasBegun = turns.length > 0

  /** Does nothing once another chat is shown. */
  const change = useCallback(
    (recipe: (turns: Turn[]) => Turn[], more?: Partial<SessionState>) =>
      setState((now) => (now.sessionId === sessionId ? { ...now, ...more, turns: recipe(now.turns) } : now)),
    [sessionId],
  )

  const refresh = useCallback(async () => {
    const number = ++lastRead.current
    const { turns: stored, takeover } = await readSession(sessionId)
    if (number === lastRead.current) change((known) => withKnown(stored, known), { takeover })
  }, [sessionId, change])

  const replace = useCallback(
    (runId: string, view: CallersView) =>
      change((turns) =>
        turns.map((turn) =>
          turn.runId === runId
            ? { ...view, question: turn.question, attached: turn.attached, createdAt: turn.createdAt }
            : turn,
        ),
      ),
    [change],
  )

  useEffect(() => {
    if (!hasBegun || !isTabVisible) return
    const following = new AbortController()
    followSession(sessionId, following.signal, refresh).catch(onLost)
    return () => following.abort()
  }, [sessionId, hasBegun, isTabVisible, refresh, onLost])

  useEffect(() => {
    if (!activeRunId || !isTabVisible) return
    const following = new AbortController()
    followTurn(activeRunId, following.signal, (view) => replace(activeRunId, view)).catch((error) =>
      // Its conversation has been erased.
      error.code === 'run-not-found' ? setState(newSession) : onLost(error),
    )
    return () => following.abort()
  }, [activeRunId, isTabVisible, replace, onLost])

  /** Undefined if it failed, which `fault` then explains. */
  function post(route: string, body: object, idempotencyKey?: string) {
    setFault(undefined)
    return askChat<CallersView>(route, { body, idempotencyKey }).catch((error) => void setFault(error))
  }

  /** Also outdates a read that began before the change. If it fails, the stream's next connection reads again. */
  const catchUp = () => void refresh().catch(() => {})

  return {
    ...state,
    active,
    fault,

    /** Whether it was taken. Sending the same again after a failure cannot start a second run. */
    async send(question: string, draft?: AttachmentDraft): Promise<boolean> {
      setFault(undefined)
      const attached = draft ? await draft.whenUploaded().catch(setFault) : []
      // The only file may have been removed while it was waited for.
      if (!attached || (!question && attached.length === 0)) return false
      const attachments = attached.map(({ uploaded: { id } }) => ({ id }))
      const body = { sessionId, message: question, attachments, wait: false, queue: true }
      const content = writeJson(body)
      if (unsent.current?.content !== content) unsent.current = { content, idempotencyKey: randomId() }
      const view = await post('/chat', body, unsent.current.idempotencyKey)
      if (!view) return false
      unsent.current = undefined
      const createdAt = new Date().toISOString()
      change((turns) =>
        turns.some(({ runId }) => runId === view.runId)
          ? turns
          : [...turns, { ...view, question, attached, createdAt }],
      )
      draft?.remove(attached)
      catchUp()
      return true
    },

    /** The server takes it once, however often it is sent. */
    async retry({ runId }: Turn): Promise<void> {
      const view = await post(`/runs/${runId}/retry`, { wait: false })
      if (!view) return
      replace(runId, view)
      catchUp()
    },

    decide: ({ id }: ApprovalRequest, decision: 'APPROVE' | 'REJECT', reason?: string) =>
      post('/decision', { sessionId, decisions: { [id]: { decision, reason } }, wait: false }),

    cancel: () => post(`/runs/${activeRunId}/cancel`, {}),

    /** Whether it was taken. Undefined takes a rating back. */
    async rate({ runId }: Turn, rating: Rating | undefined): Promise<boolean> {
      const view = await post(`/runs/${runId}/feedback`, rating ?? { rating: null })
      if (!view) return false
      change((turns) => turns.map((turn) => (turn.runId === runId ? { ...turn, rating: view.rating } : turn)))
      catchUp()
      return true
    },

    /** Shows one that has been read, or a new one. */
    open(next: SessionState): void {
      setFault(undefined)
      setState(next)
      if (next.turns.length === 0) keep((kept) => ({ ...kept, sessionId: undefined, seenRunId: undefined }))
    },
  }
}

export type Session = ReturnType<typeof useSession>

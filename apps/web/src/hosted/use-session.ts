import {
  type ApprovalRequest,
  BatonError,
  type CallersView,
  type ChatIntro,
  hasEnded,
  type SessionMessage,
} from '@baton/spec'
import { useCallback, useEffect, useRef, useState } from 'react'
import { askChat } from './call-chat.ts'
import { followTurn } from './follow-turn.ts'
import { keep, kept, readKept } from './kept.ts'
import { type Turn, turnsOf } from './turn.ts'

/** `crypto.randomUUID` is missing from pages that are served without TLS. */
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

const storedTurns = async (sessionId: string | undefined): Promise<Turn[]> =>
  sessionId ? turnsOf((await askChat<{ messages: SessionMessage[] }>(`/sessions/${sessionId}`)).messages) : []

/** The chat's current conversation. The browser keeps only its id: all that was said comes from the server. */
export function useSession() {
  const [intro, setIntro] = useState<ChatIntro>()
  const [turns, setTurns] = useState<Turn[]>([])
  const [fault, setFault] = useState<unknown>()
  const unsent = useRef<{ question: string; idempotencyKey: string }>(undefined)
  const active = turns.find(({ status }) => !hasEnded(status))
  const activeRunId = active?.runId

  const load = useCallback(async () => {
    setFault(undefined)
    try {
      const loaded = await askChat<ChatIntro>('/about.json')
      setTurns(await storedTurns(kept.sessionId))
      setIntro(loaded)
    } catch (error) {
      setFault(error)
    }
  }, [])

  useEffect(() => void load(), [load])

  useEffect(() => {
    if (!activeRunId) return
    const following = new AbortController()
    const show = (view: CallersView) =>
      setTurns((turns) =>
        turns.map((turn) => (turn.runId === view.runId ? { ...view, question: turn.question } : turn)),
      )
    followTurn(activeRunId, following.signal, show).catch((error) => {
      setIntro(undefined)
      setTurns([])
      setFault(error)
    })
    return () => following.abort()
  }, [activeRunId])

  /** Undefined if it failed, which `fault` then explains. */
  function post(route: string, body: object, idempotencyKey?: string) {
    setFault(undefined)
    return askChat<CallersView>(route, { body, idempotencyKey }).catch((error) => void setFault(error))
  }

  return {
    intro,
    turns,
    active,
    fault,
    load,

    /** Whether it was taken. Sending the same again after a failure cannot start a second run. */
    async send(question: string): Promise<boolean> {
      // Every time, since another tab may have started over.
      keep({ sessionId: kept.sessionId ?? randomId() })
      if (unsent.current?.question !== question) unsent.current = { question, idempotencyKey: randomId() }
      const body = { sessionId: kept.sessionId, message: question, wait: false }
      const view = await post('/chat', body, unsent.current.idempotencyKey)
      if (!view) return false
      unsent.current = undefined
      setTurns((turns) => [...turns, { ...view, question }])
      return true
    },

    /** The server takes it once, however often it is sent. */
    async retry({ runId, question }: Turn): Promise<void> {
      const view = await post(`/runs/${runId}/retry`, { wait: false })
      if (view) setTurns((turns) => turns.map((turn) => (turn.runId === runId ? { ...view, question } : turn)))
    },

    decide: ({ id, sessionId }: ApprovalRequest, decision: 'APPROVE' | 'REJECT', reason?: string) =>
      post('/decision', { sessionId, decisions: { [id]: { decision, reason } }, wait: false }),

    cancel: () => post(`/runs/${activeRunId}/cancel`, {}),

    /** Not while a request of another tab is under way, since the way back to its answer would be lost. */
    async startOver(): Promise<void> {
      setFault(undefined)
      try {
        const { sessionId } = await readKept()
        const stored = await storedTurns(sessionId)
        const isBusy = stored.some(({ status }) => !hasEnded(status))
        keep({ sessionId: isBusy ? sessionId : undefined })
        unsent.current = undefined
        setTurns(isBusy ? stored : [])
        if (isBusy) throw new BatonError('busy', 'This request is still under way. Start a new chat once it has ended.')
      } catch (error) {
        setFault(error)
      }
    },
  }
}

export type Session = ReturnType<typeof useSession>

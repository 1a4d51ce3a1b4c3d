import {
  type ApprovalRequest,
  BatonError,
  type CallersView,
  type ChatIntro,
  hasEnded,
  type SessionMessage,
  writeJson,
} from '@baton/spec'
import { useCallback, useEffect, useRef, useState } from 'react'
import { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { askChat, uploadToChat } from './call-chat.ts'
import { followTurn } from './follow-turn.ts'
import { keep, kept, readKept } from './kept.ts'
import { type Turn, turnsOf } from './turn.ts'

/** `crypto.randomUUID` is missing from pages that are served without TLS. */
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

async function storedTurns(sessionId: string | undefined): Promise<Turn[]> {
  if (!sessionId) return []
  const turns = turnsOf((await askChat<{ messages: SessionMessage[] }>(`/sessions/${sessionId}`)).messages)
  const last = turns.at(-1)
  // Only the run says why, such as which row of a table is to be mended.
  if (last?.status === 'failed') last.error = (await askChat<CallersView>(`/runs/${last.runId}`)).error
  return turns
}

/** The chat's current conversation. The browser keeps only its id: all that was said comes from the server. */
export function useSession() {
  const [intro, setIntro] = useState<ChatIntro>()
  const [draft, setDraft] = useState<AttachmentDraft>()
  const [turns, setTurns] = useState<Turn[]>([])
  const [fault, setFault] = useState<unknown>()
  const unsent = useRef<{ content: string; idempotencyKey: string }>(undefined)
  const active = turns.find(({ status }) => !hasEnded(status))
  const activeRunId = active?.runId

  const load = useCallback(async () => {
    setFault(undefined)
    try {
      const loaded = await askChat<ChatIntro>('/about.json')
      setTurns(await storedTurns(kept.sessionId))
      setIntro(loaded)
      setDraft((draft) => loaded.attachments && (draft ?? new AttachmentDraft(loaded.attachments, uploadToChat)))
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
        turns.map((turn) =>
          turn.runId === view.runId ? { ...view, question: turn.question, attached: turn.attached } : turn,
        ),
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

  /**
   * Makes a conversation, or none, the one that the browser keeps. It keeps only one for all its tabs, and one with a
   * request under way stays, since the way back to its answer would be lost. This tab then shows that one, and gets false.
   */
  async function switchTo(sessionId: string | undefined): Promise<boolean> {
    setFault(undefined)
    const own = { ...kept }
    const stored = await readKept()
    try {
      if (stored.sessionId && stored.sessionId !== sessionId) {
        // Tabs that were opened at the same moment are different visitors.
        Object.assign(kept, stored)
        const turns = await storedTurns(stored.sessionId)
        if (turns.some(({ status }) => !hasEnded(status))) {
          unsent.current = undefined
          setTurns(turns)
          setFault(new BatonError('busy', 'This request from another tab is still under way. Go on once it has ended.'))
          return false
        }
      }
    } catch (error) {
      Object.assign(kept, { sessionId: undefined }, own)
      setFault(error)
      return false
    }
    keep({ ...own, sessionId })
    return true
  }

  return {
    intro,
    /** Undefined if this caller may not attach files. */
    draft,
    turns,
    active,
    fault,
    load,

    /** Whether it was taken. Sending the same again after a failure cannot start a second run. */
    async send(question: string): Promise<boolean> {
      setFault(undefined)
      const attached = draft ? await draft.whenUploaded().catch(setFault) : []
      // The only file may have been removed while it was waited for.
      if (!attached || (!question && attached.length === 0)) return false
      if (!(await switchTo(kept.sessionId ?? randomId()))) return false
      const attachments = attached.map(({ uploaded: { id } }) => ({ id }))
      const content = writeJson([question, attachments])
      if (unsent.current?.content !== content) unsent.current = { content, idempotencyKey: randomId() }
      const body = { sessionId: kept.sessionId, message: question, attachments, wait: false }
      const view = await post('/chat', body, unsent.current.idempotencyKey)
      if (!view) return false
      unsent.current = undefined
      setTurns((turns) => [...turns, { ...view, question, attached }])
      draft?.remove(attached)
      return true
    },

    /** The server takes it once, however often it is sent. */
    async retry({ runId, question, attached }: Turn): Promise<void> {
      if (!(await switchTo(kept.sessionId))) return
      const view = await post(`/runs/${runId}/retry`, { wait: false })
      if (view)
        setTurns((turns) => turns.map((turn) => (turn.runId === runId ? { ...view, question, attached } : turn)))
    },

    decide: ({ id, sessionId }: ApprovalRequest, decision: 'APPROVE' | 'REJECT', reason?: string) =>
      post('/decision', { sessionId, decisions: { [id]: { decision, reason } }, wait: false }),

    cancel: () => post(`/runs/${activeRunId}/cancel`, {}),

    async startOver(): Promise<void> {
      if (!(await switchTo(undefined))) return
      unsent.current = undefined
      setTurns([])
    },
  }
}

export type Session = ReturnType<typeof useSession>

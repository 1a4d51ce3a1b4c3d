import { maskInput } from '@baton/engine'
import { blockOf, type CallersView, deploymentOf, guardrailsOn, LIMITS, OUTSIDE_LIMITS, writeJson } from '@baton/spec'
import { sha256 } from '../../../platform/sha256.ts'
import { attachmentLimitsOf, type Caller, ticketFor } from '../../gate/entrance.ts'
import { decideByReply, HOW_TO_DECIDE, waitingNotice } from '../approval-words.ts'
import { assertNoFilesWhileWaiting, type EndpointParts } from '../endpoint.ts'
import { type CompletionRequest, LEFT_OUT, type Spoken } from './completion-request.ts'
import { withoutFileLinks } from './file-links.ts'

/** The OpenAI SDKs try three times, for ten minutes each. */
const RETRY_WINDOW_MS = 30 * 60_000
const MAX_BYTES_PER_CHAR = 3
const NOTICE_END = /\n\(Run ([\w.-]+)\)$/

export interface Asking extends CompletionRequest {
  conversationId?: string
  idempotencyKey?: string
  /** The client says that it has sent this request before. */
  isRetry: boolean
}

export interface Turn {
  caller: Caller
  runId: string
}

/** It ends in the run's id. The client sends it back with its history, which is how the late answer is found. */
export function completionNotice(caller: Caller, view: CallersView): string {
  const next = view.requests ? HOW_TO_DECIDE : 'Write again later to get the answer.'
  return `${waitingNotice(view)}\n\n${next}\n(Run ${ticketFor(caller, view.runId)})`
}

/** Of the masked texts: beside those, a hash of the texts as they came would give a card number away. */
async function fingerprint(
  { live, path, id }: Caller,
  { user, context }: Asking,
  history: Spoken[],
  ...rest: unknown[]
) {
  const texts = await maskInput(
    live.document,
    history.map(({ text }) => text),
  )
  const masked = history.map((said, index) => ({ ...said, text: texts[index] }))
  return sha256(writeJson([live.projectId, path, id, user, context, masked, ...rest]))
}

/** What a message costs beside its text, so that thousands of tiny ones do not pass for a short history. */
const OVERHEAD_CHARS = 10

/**
 * As much of the newest history as fits in `maxChars`, in turns that every model takes: it starts with the user, ends with
 * the assistant, and the two alternate. Each of them keeps its newest `maxFiles`.
 */
function newestHistory(history: Spoken[], maxChars: number, maxFiles = 0): Spoken[] {
  let room = maxChars
  const kept: Spoken[] = []
  for (const { role, text, files = [] } of history.toReversed()) {
    room -= text.length + OVERHEAD_CHARS
    if (room < 0) break
    if (!text && files.length === 0) continue
    const later = kept.at(-1)?.role === role ? kept.pop() : undefined
    const all = [...files, ...(later?.files ?? [])]
    const excess = Math.max(all.length - (role === 'user' ? maxFiles : 0), 0)
    const texts = [text, excess > 0 && LEFT_OUT, later?.text]
    kept.push({ role, text: texts.filter(Boolean).join('\n\n'), files: all.slice(excess) })
  }
  kept.reverse()
  if (kept[0]?.role === 'assistant') kept.unshift({ role: 'user', text: '…' })
  if (kept.at(-1)?.role === 'user') kept.push({ role: 'assistant', text: '…' })
  return kept
}

/** Finds the run and the conversation that a request belongs to, though its client sends only a history. */
export class CompletionTurns {
  constructor(private readonly parts: EndpointParts) {}

  async take(caller: Caller, asking: Asking): Promise<Turn> {
    const { db, gate, callerRuns } = this.parts
    const { history, message, attachments = [], variables, conversationId, idempotencyKey } = asking

    const last = history.at(-1)
    const ticket = last?.role === 'assistant' && NOTICE_END.exec(last.text)?.[1]
    if (ticket) {
      assertNoFilesWhileWaiting(attachments)
      const { caller: owner, id: runId } = gate.redeem(caller, ticket)
      await decideByReply(callerRuns, owner, await callerRuns.view(owner, runId), message)
      return { caller: owner, runId }
    }

    const requestHash = await fingerprint(
      caller,
      asking,
      history,
      await maskInput(caller.live.document, message),
      variables,
      conversationId,
      idempotencyKey,
      ...attachments,
    )
    const runId =
      (await this.findRepeated(requestHash, asking)) ??
      (await this.start(caller, asking).catch(async (error) => {
        // Its retry must not be taken for one of an earlier request in the same words.
        await db.completion.updateMany({ where: { requestHash }, data: { requestHash: '' } })
        throw error
      }))
    await db.completion.createMany({ data: { runId, requestHash }, skipDuplicates: true })
    return { caller, runId }
  }

  /** Notes the history that the client will send if it goes on from this answer. */
  async answered({ caller, runId }: Turn, asking: Asking, answer: string): Promise<void> {
    const history: Spoken[] = [
      ...asking.history,
      { role: 'user', text: asking.message, files: asking.attachments },
      { role: 'assistant', text: withoutFileLinks(answer) },
    ]
    const historyHash = await fingerprint(caller, asking, history)
    await this.parts.db.completion.updateMany({ where: { runId }, data: { historyHash } })
  }

  /** The same words may well be meant twice, or come from two people behind one key. So only the client can tell. */
  private async findRepeated(requestHash: string, { isRetry, idempotencyKey }: Asking) {
    if (!isRetry && !idempotencyKey) return undefined
    const recent = { createdAt: { gt: new Date(Date.now() - RETRY_WINDOW_MS) } }
    const earlier = await this.parts.db.completion.findFirst({
      where: { requestHash, run: idempotencyKey ? {} : recent },
      orderBy: { run: { position: 'desc' } },
    })
    return earlier?.runId
  }

  private async start(caller: Caller, asking: Asking): Promise<string> {
    const { db, callerRuns } = this.parts
    const { history, message, attachments, context, variables, conversationId, idempotencyKey } = asking
    const request = { message, attachments, context, variables, idempotencyKey }
    if (conversationId) return callerRuns.start(caller, { ...request, conversationId })

    const maxChars = caller.trusted ? LIMITS.messageBytes / MAX_BYTES_PER_CHAR : OUTSIDE_LIMITS.messageChars
    const newest = newestHistory(history, maxChars - message.length, attachmentLimitsOf(caller)?.files)
    const withHistory = { ...request, history: newest }
    const runId = history.length > 0 && (await this.claim(await fingerprint(caller, asking, history)))
    if (!runId) return callerRuns.start(caller, withHistory)
    try {
      const remembers = await this.remembers(caller, runId)
      const { sessionId } = await callerRuns.facts(caller, runId)
      return await callerRuns.start(caller, { ...(remembers ? request : withHistory), conversationId: sessionId })
    } catch (error) {
      await db.completion.updateMany({ where: { runId }, data: { continued: false } })
      throw error
    }
  }

  /** Whether the agent has in its memory all that was said up to this run. A history is lost with a blocked message. */
  private async remembers({ live, trigger }: Caller, runId: string): Promise<boolean> {
    if (!deploymentOf(live.document, trigger.agent)?.memory) return false
    if (guardrailsOn(live.document, 'input').length === 0) return true
    const { state } = await this.parts.runs.fold(runId)
    return !(state.history.length > 0 && state.spans.size === 1 && blockOf(state))
  }

  /** The run that ended in this history. Only one request may go on from it, so that two branches never share a memory. */
  private async claim(historyHash: string): Promise<string | undefined> {
    const { completion } = this.parts.db
    const where = { historyHash, continued: false }
    const found = await completion.findFirst({ where, orderBy: { run: { position: 'desc' } } })
    if (!found) return undefined
    const { count } = await completion.updateMany({
      where: { ...where, runId: found.runId },
      data: { continued: true },
    })
    return count > 0 ? found.runId : undefined
  }
}

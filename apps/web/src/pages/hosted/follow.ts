import { type AnswerNews, BatonError, type CallersView, hasEnded, readJson } from '@baton/spec'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { callChat } from './call-chat.ts'

const RECONNECT_MS = 2_000

/** The caller is no longer admitted, or what it follows is gone. Any other refusal may pass by itself. */
const LASTING = /^(invalid-token|key-needed|sign-in-needed|forbidden|not-published|.*not-found)$/

async function* eventsAt(route: string, signal: AbortSignal): AsyncGenerator<string> {
  const { body } = await callChat(route, { signal })
  // Safari cannot iterate over a stream.
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader()
  for (let event = await events?.read(); event?.value; event = await events?.read()) yield event.value.data
}

/** Calls `listen` again and again, until it says that it is done or `signal` aborts. */
async function reconnecting(signal: AbortSignal, listen: () => Promise<boolean>): Promise<void> {
  while (!signal.aborted) {
    try {
      if (await listen()) return
    } catch (error) {
      if (error instanceof BatonError && LASTING.test(error.code)) throw error
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
}

/** Reports a run's view, with its answer so far, until it ends. */
export const followTurn = (runId: string, signal: AbortSignal, onChange: (view: CallersView) => void) =>
  reconnecting(signal, async () => {
    let view: CallersView | undefined
    let message = ''
    for await (const data of eventsAt(`/runs/${runId}/events`, signal)) {
      const news: AnswerNews = readJson(data)
      if (news.type === 'status') view = news
      else message = news.type === 'text' ? message + news.text : ''
      if (view) onChange({ ...view, message })
    }
    return view !== undefined && hasEnded(view.status)
  })

/** Calls `onChange` on connecting, and whenever a person has joined, written or left. */
export const followSession = (sessionId: string, signal: AbortSignal, onChange: () => Promise<void>) =>
  reconnecting(signal, async () => {
    for await (const _ of eventsAt(`/sessions/${encodeURIComponent(sessionId)}/events`, signal)) await onChange()
    return false
  })

import { type AnswerNews, BatonError, type CallersView, hasEnded, readJson } from '@baton/spec'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { callChat } from './call-chat.ts'

const RECONNECT_MS = 2_000

/** Refusals that pass by themselves. */
const PASSING = ['rate-limited', 'internal-error']

/** Reports a run's view, with its answer so far, until it ends or `signal` aborts. It reconnects for as long as it takes. */
export async function followTurn(
  runId: string,
  signal: AbortSignal,
  onChange: (view: CallersView) => void,
): Promise<void> {
  while (!signal.aborted) {
    try {
      const { body } = await callChat(`/runs/${runId}/events`, { signal })
      // Safari cannot iterate over a stream.
      const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader()
      let view: CallersView | undefined
      let message = ''
      for (let event = await events?.read(); event?.value; event = await events?.read()) {
        const news: AnswerNews = readJson(event.value.data)
        if (news.type === 'status') view = news
        else message = news.type === 'text' ? message + news.text : ''
        if (view) onChange({ ...view, message })
      }
      if (view && hasEnded(view.status)) return
    } catch (error) {
      if (error instanceof BatonError && !PASSING.includes(error.code)) throw error
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
}

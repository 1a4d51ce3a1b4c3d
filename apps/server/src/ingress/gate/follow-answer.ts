import {
  type AnswerNews,
  applyEvent,
  type CallersView,
  foldEvents,
  isDelta,
  LiveTexts,
  type ModelSpan,
  type RunState,
  replyingCall,
  writeJson,
} from '@baton/spec'
import type { RunNews } from '../../runtime/log/run-bus.ts'

/** How a run stands for its caller. */
export interface Reply {
  view: CallersView
  /** The answer, or as much of it as has been written. */
  text: string
  /** Why the words of the reply before this one no longer count: their call `failed`, or they were only a `preamble`. */
  takenBack?: 'failed' | 'preamble'
}

type ViewOf = (state: RunState) => CallersView

/** One reply for each batch of a run's news, until the run ends. */
export async function* followReply(batches: AsyncIterable<RunNews[]>, viewOf: ViewOf): AsyncGenerator<Reply> {
  const state = foldEvents([])
  const texts = new LiveTexts()
  let before: { text: string; call?: ModelSpan; attempt?: number } = { text: '' }
  for await (const batch of batches) {
    for (const news of batch) {
      if (news.type === 'model.delta') texts.add(news)
      else if (!isDelta(news)) applyEvent(state, news)
    }
    const view = viewOf(state)
    const call = replyingCall(state)
    const text = view.message ?? (call && !view.error ? texts.of(call) : '')
    const hasFailed = before.call?.retries.length !== before.attempt || before.call?.status === 'failed'
    yield { view, text, takenBack: text.startsWith(before.text) ? undefined : hasFailed ? 'failed' : 'preamble' }
    before = { text, call, attempt: call?.retries.length }
  }
}

/**
 * Turns a run's news into what its caller may hear, until the run ends. Words that lead to a tool call, or whose call is
 * retried, are taken back by a `reset`. A batch that changes nothing yields an empty one.
 */
export async function* followAnswer(batches: AsyncIterable<RunNews[]>, viewOf: ViewOf): AsyncGenerator<AnswerNews[]> {
  let sent = 0
  let sentView = ''
  for await (const { view, text, takenBack } of followReply(batches, viewOf)) {
    const answer: AnswerNews[] = takenBack ? [{ type: 'reset' }] : []
    const kept = takenBack ? 0 : sent
    if (kept < text.length) answer.push({ type: 'text', text: text.slice(kept) })
    sent = text.length
    const viewJson = writeJson(view)
    if (viewJson !== sentView) answer.push({ type: 'status', ...view })
    sentView = viewJson
    yield answer
  }
}

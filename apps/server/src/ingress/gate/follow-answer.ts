import {
  type AnswerNews,
  applyEvent,
  type CallersView,
  foldEvents,
  isDelta,
  LiveTexts,
  type RunState,
  replyingCall,
  writeJson,
} from '@baton/spec'
import type { RunNews } from '../../runtime/log/run-bus.ts'

function textSoFar(state: RunState, texts: LiveTexts): string {
  const call = replyingCall(state)
  return call ? texts.of(call) : ''
}

/**
 * Turns a run's news into what its caller may hear, until the run ends. Words that lead to a tool call, or whose call is
 * retried, are taken back by a `reset`. A batch that changes nothing yields an empty one.
 */
export async function* followAnswer(
  batches: AsyncIterable<RunNews[]>,
  viewOf: (state: RunState) => CallersView,
): AsyncGenerator<AnswerNews[]> {
  const state = foldEvents([])
  const texts = new LiveTexts()
  let sent = ''
  let sentView = ''
  for await (const batch of batches) {
    for (const news of batch) {
      if (news.type === 'model.delta') texts.add(news)
      else if (!isDelta(news)) applyEvent(state, news)
    }
    const view = viewOf(state)
    const text = view.message ?? (view.error ? '' : textSoFar(state, texts))
    const answer: AnswerNews[] = []
    const kept = text.startsWith(sent) ? sent.length : 0
    if (kept < sent.length) answer.push({ type: 'reset' })
    if (kept < text.length) answer.push({ type: 'text', text: text.slice(kept) })
    sent = text
    const viewJson = writeJson(view)
    if (viewJson !== sentView) answer.push({ type: 'status', ...view })
    sentView = viewJson
    yield answer
  }
}

import { applyDelta, type LiveText, type TextDelta } from '@baton/spec'
import type { RunNews } from './run-bus.ts'

/** What one listener has been sent of a run. News can come twice, late or out of order; what passes here does not. */
export class StreamCursor {
  /** Whether an event was passed over because one before it is missing. */
  hasGap = false
  private readonly texts = new Map<string, LiveText>()
  private readonly endedCalls = new Set<string>()

  constructor(public seq: number) {}

  advance(heard: RunNews[]): RunNews[] {
    this.hasGap = false
    return heard.flatMap((news): RunNews[] => {
      if (news.type === 'model.delta') return this.freshText(news)
      this.hasGap ||= news.seq > this.seq + 1
      if (news.seq !== this.seq + 1) return []
      this.seq = news.seq
      if (news.type === 'model.completed' || news.type === 'model.failed') {
        this.texts.delete(news.spanId)
        this.endedCalls.add(news.spanId)
      }
      return [news]
    })
  }

  private freshText(delta: TextDelta): TextDelta[] {
    if (this.endedCalls.has(delta.spanId)) return []
    const before = this.texts.get(delta.spanId)
    const after = applyDelta(before, delta)
    this.texts.set(delta.spanId, after)
    const offset = before?.attempt === after.attempt ? before.text.length : 0
    return after.text.length > offset ? [{ ...delta, offset, text: after.text.slice(offset) }] : []
  }
}

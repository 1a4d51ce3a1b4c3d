import { isDelta, LiveTexts } from '@baton/spec'
import type { RunNews } from './run-bus.ts'

/** What one listener has been sent of a run. News can come twice, late or out of order; what passes here does not. */
export class StreamCursor {
  /** Whether an event was passed over because one before it is missing. */
  hasGap = false
  private readonly texts = new LiveTexts()
  private readonly endedCalls = new Set<string>()

  constructor(public seq: number) {}

  advance(heard: RunNews[]): RunNews[] {
    this.hasGap = false
    return heard.flatMap((news): RunNews[] => {
      if (isDelta(news)) return this.endedCalls.has(news.spanId) ? [] : [this.texts.add(news) ?? []].flat()
      this.hasGap ||= news.seq > this.seq + 1
      if (news.seq !== this.seq + 1) return []
      this.seq = news.seq
      if (news.type === 'model.completed' || news.type === 'model.failed') {
        this.texts.forget(news.spanId)
        this.endedCalls.add(news.spanId)
      }
      return [news]
    })
  }
}

import { EventEmitter } from 'node:events'
import { applyDelta, type LiveText, type RunEvent, type TextDelta } from '@baton/spec'

export type RunNews = RunEvent | TextDelta

/** Tells this process's listeners what a run has just stored or streamed. Only the log is sure to be complete. */
export class RunBus {
  private readonly emitter = new EventEmitter().setMaxListeners(0)
  /** By run and span: the text of each model call under way, for a listener that comes late. */
  private readonly texts = new Map<string, Map<string, LiveText>>()

  publish(runId: string, news: RunNews): void {
    if (news.type === 'model.delta') {
      const texts = this.texts.get(runId) ?? new Map<string, LiveText>()
      this.texts.set(runId, texts.set(news.spanId, applyDelta(texts.get(news.spanId), news)))
    } else if (news.spanId !== null) {
      this.texts.get(runId)?.delete(news.spanId)
    }
    this.emitter.emit(runId, news)
  }

  /** Returns the function that unsubscribes. */
  subscribe(runId: string, listener: (news: RunNews) => void): () => void {
    this.emitter.on(runId, listener)
    return () => this.emitter.off(runId, listener)
  }

  textSoFar(runId: string): TextDelta[] {
    return [...(this.texts.get(runId) ?? [])].map(([spanId, live]) => ({
      type: 'model.delta',
      spanId,
      offset: 0,
      ...live,
    }))
  }

  /** To be called when this process stops working on a run. */
  forgetText(runId: string): void {
    this.texts.delete(runId)
  }
}

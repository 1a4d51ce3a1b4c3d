import type { TextDelta } from './events.ts'
import type { ModelSpan } from './run-state.ts'

export interface LiveText {
  attempt: number
  text: string
}

export const isDelta = (news: { type: string }): news is TextDelta =>
  news.type === 'model.delta' || news.type === 'reasoning.delta'

/** Adds a delta to the text so far. A repeated delta changes nothing, and a new attempt starts afresh. */
export function applyDelta(live: LiveText | undefined, delta: TextDelta): LiveText {
  if (live && live.attempt > delta.attempt) return live
  const text = live?.attempt === delta.attempt ? live.text : ''
  // After a gap, the rest is of no use: the whole text comes with `model.completed`.
  const fresh = delta.offset > text.length ? '' : delta.text.slice(text.length - delta.offset)
  return { attempt: delta.attempt, text: text + fresh }
}

/** The text and the reasoning of the model calls under way, each as one delta from its start. */
export class LiveTexts {
  private readonly wholes = new Map<string, TextDelta>()

  /** Returns what the delta adds to what was known, if anything. */
  add(delta: TextDelta): TextDelta | undefined {
    const key = `${delta.type} ${delta.spanId}`
    const before = this.wholes.get(key)
    const whole = { ...delta, offset: 0, ...applyDelta(before, delta) }
    this.wholes.set(key, whole)
    const offset = before?.attempt === whole.attempt ? before.text.length : 0
    return whole.text.length > offset ? { ...whole, offset, text: delta.text.slice(offset - delta.offset) } : undefined
  }

  /** What a call's current attempt has written. That of an attempt that failed is gone. */
  of(call: ModelSpan, type: TextDelta['type'] = 'model.delta'): string {
    const whole = this.wholes.get(`${type} ${call.id}`)
    return whole?.attempt === call.retries.length ? whole.text : ''
  }

  all(): TextDelta[] {
    return [...this.wholes.values()]
  }

  forget(spanId: string): void {
    this.wholes.delete(`model.delta ${spanId}`)
    this.wholes.delete(`reasoning.delta ${spanId}`)
  }
}

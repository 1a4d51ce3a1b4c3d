import type { TextDelta } from './events.ts'

export interface LiveText {
  attempt: number
  text: string
}

/** Adds a delta to the text so far. A repeated delta changes nothing, and a new attempt starts afresh. */
export function applyDelta(live: LiveText | undefined, delta: TextDelta): LiveText {
  if (live && live.attempt > delta.attempt) return live
  const text = live?.attempt === delta.attempt ? live.text : ''
  // After a gap, the rest is of no use: the whole text comes with `model.completed`.
  const fresh = delta.offset > text.length ? '' : delta.text.slice(text.length - delta.offset)
  return { attempt: delta.attempt, text: text + fresh }
}

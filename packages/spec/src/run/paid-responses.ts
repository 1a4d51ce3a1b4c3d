import type { CalledModel, NewEvent } from './events.ts'
import { type Usage, usageOf } from './usage.ts'

/** A response that cost tokens, whether it was used or discarded. */
export interface PaidResponse {
  model: CalledModel
  simulated: boolean
  usage: Usage
  startedAt: string
  endedAt: string
}

/**
 * Each model call's responses, by its span's id. A folded span cannot tell these: after a fallback it names only the
 * last model, and its usage is that of all attempts.
 */
export function paidResponses(events: NewEvent[]): Map<string, PaidResponse[]> {
  const attempts = new Map<string, Omit<PaidResponse, 'usage' | 'endedAt'>>()
  const responses = new Map<string, PaidResponse[]>()
  for (const event of events) {
    if (event.type === 'model.started') {
      attempts.set(event.spanId, { model: event.model, simulated: Boolean(event.simulated), startedAt: event.at })
      responses.set(event.spanId, [])
    }
    if (event.type !== 'model.retried' && event.type !== 'model.completed') continue
    const attempt = attempts.get(event.spanId)
    if (!attempt || (event.type === 'model.completed' && event.reused)) continue
    const usage = usageOf(event)
    if (usage) responses.get(event.spanId)?.push({ ...attempt, usage, endedAt: event.at })
    if (event.type === 'model.retried')
      Object.assign(attempt, { model: event.model ?? attempt.model, startedAt: event.at })
  }
  return responses
}

import { type GuardrailNote, UNCHECKED } from '../guardrails/guardrail.ts'
import type { EventFields, NewEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { type StepCost, stepCostsOf } from './effort.ts'

/** As it was logged, so after the guardrails. */
export type KeptResponse = Pick<
  EventFields['model.completed'],
  'message' | 'finishReason' | 'adaptations' | 'blocked'
> & {
  notes?: GuardrailNote[]
}

type KeptResult = Pick<EventFields['tool.completed'], 'output' | 'note' | 'report'>

/** A model call or a read, which another run may take in place of making one with the same key. */
export interface KeptStep {
  key: string
  cost: StepCost
  response?: KeptResponse
  result?: KeptResult
}

/** The steps of a run that others may reuse. */
export function keptStepsOf(events: NewEvent[]): KeptStep[] {
  const { guardrails } = foldEvents(events)
  const costs = stepCostsOf(events)
  return events.flatMap((event): KeptStep[] => {
    if ((event.type !== 'model.completed' && event.type !== 'tool.completed') || !event.key) return []
    const { key, spanId } = event
    const { ms = 0, charges = [] } = costs.get(spanId) ?? {}
    if (event.type === 'tool.completed') {
      const { output, note, report } = event
      // A guardrail checks a reused result again, and is paid again.
      return [{ key, cost: { ms, charges: [] }, result: { output, note, report } }]
    }
    const { message, finishReason, adaptations, blocked } = event
    const notes = guardrails.get(spanId)
    // What blocked it was a fault, such as an outage of the guardrail's judge, and that may have passed.
    if (notes?.some(({ reason }) => reason?.startsWith(UNCHECKED))) return []
    return [{ key, cost: { ms, charges }, response: { message, finishReason, adaptations, blocked, notes } }]
  })
}

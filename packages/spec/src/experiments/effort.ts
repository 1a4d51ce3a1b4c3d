import type { NewEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { type PaidResponse, paidResponses } from '../run/paid-responses.ts'
import type { RunState, Span } from '../run/run-state.ts'
import { parentSpanId, placeOfCall, ROOT_SPAN_ID } from '../run/span-ids.ts'
import { totalTokens, type Usage } from '../run/usage.ts'

/** One response of a model. */
export interface Charge {
  provider: string
  model: string
  usage: Usage
  /** An earlier run paid for it. */
  isReused?: true
  /** It went to a test's judge or its simulated customer, and is no cost of the team. */
  isAside?: true
}

export interface StepCost {
  ms: number
  charges: Charge[]
}

/** What some work takes, with each reused step at what it first took. So it compares with work that reused nothing. */
export type Effort = StepCost

export const addEfforts = (efforts: Effort[]): Effort => ({
  ms: efforts.reduce((sum, { ms }) => sum + ms, 0),
  charges: efforts.flatMap(({ charges }) => charges),
})

/** The responses that were really asked for. */
export const callsMade = ({ charges }: Effort): number => charges.filter(({ isReused }) => !isReused).length

export const reusedCharges = ({ charges }: StepCost): Charge[] =>
  charges.map((charge) => ({ ...charge, isReused: true }))

export const chargeOf = ({ model, usage }: Pick<PaidResponse, 'model' | 'usage'>): Charge => ({
  provider: model.provider,
  model: model.name,
  usage,
})

/** What each step took by itself, by its span's id. A wait for an approval does not count. */
export function stepCostsOf(events: NewEvent[]): Map<string, StepCost> {
  const costs = new Map<string, StepCost>()
  for (const [id, paid] of paidResponses(events)) costs.set(id, { ms: 0, charges: paid.map(chargeOf) })
  const startedAt = new Map<string, string>()
  for (const event of events) {
    if (event.spanId === null) continue
    const { type, spanId, at } = event
    const cost = costs.get(spanId) ?? { ms: 0, charges: [] }
    costs.set(spanId, cost)
    if (type === 'model.started' || type === 'tool.started') startedAt.set(spanId, at)
    if (type === 'approval.decided') startedAt.set(parentSpanId(spanId) ?? '', at)
    if (type === 'guardrail.checked') cost.charges.push(...(event.paid ?? []).map(chargeOf))
    if (type === 'model.completed' || type === 'tool.completed' || type === 'model.failed' || type === 'tool.failed') {
      const reused = 'reused' in event ? event.reused : undefined
      cost.ms = reused?.ms ?? Date.parse(at) - Date.parse(startedAt.get(spanId) ?? at)
      if (reused) cost.charges.push(...reusedCharges(reused))
    }
  }
  return costs
}

/** The clock cannot tell this for a run with reused steps. The calls of one response count as the longest of them. */
function timeOf(state: RunState, span: Span | undefined, costs: Map<string, StepCost>): number {
  if (!span) return 0
  const below = span.childIds.flatMap((id) => state.spans.get(id) ?? []).filter(({ kind }) => kind !== 'approval')
  if (below.length === 0) return costs.get(span.id)?.ms ?? 0
  const longest = new Map<string | number, number>()
  for (const child of below) {
    const together = placeOfCall(child.id)?.iteration || child.id
    longest.set(together, Math.max(longest.get(together) ?? 0, timeOf(state, child, costs)))
  }
  return [...longest.values()].reduce((sum, ms) => sum + ms)
}

export function effortOf(events: NewEvent[]): Effort {
  const state = foldEvents(events)
  const costs = stepCostsOf(events)
  return {
    ms: timeOf(state, state.spans.get(ROOT_SPAN_ID), costs),
    charges: [...costs.values()].flatMap(({ charges }) => charges),
  }
}

/** The team's own work in an effort, which is what two sides are compared by. */
export function teamFigures({ ms, charges }: Effort) {
  const own = charges.filter(({ isAside }) => !isAside)
  return {
    ms,
    modelCalls: own.length,
    /** Those of `modelCalls` that were not made again. */
    reusedCalls: own.filter(({ isReused }) => isReused).length,
    tokens: own.reduce((sum, { usage }) => sum + totalTokens(usage), 0),
  }
}

import type { Failure } from '../run/events.ts'
import type { RunState } from '../run/run-state.ts'
import type { Attempt } from '../tests/test-result.ts'

/** A request that is refused or too long is not among them, since the team wrote it. */
const OUTAGE_CODES = [
  'model-auth',
  'model-not-found',
  'model-not-set',
  'model-quota',
  'model-rate-limit',
  'model-queued',
  'model-server-error',
  'model-unreachable',
  'model-cut-short',
  'model-timeout',
  'model-bad-response',
  'no-model',
  'unknown-provider',
  'invalid-provider',
  'worker-crashed',
]

/** Why a run says nothing about its team: somebody cancelled it, or a model was out of reach. It may have been answered all the same, without a specialist. */
export function outageOfRun({ status, error, spans, guardrails }: RunState): string | undefined {
  if (status === 'cancelled') return 'The run was cancelled.'
  const isOutage = (failure?: Failure) => OUTAGE_CODES.includes(failure?.code ?? '')
  for (const { kind, error } of spans.values()) {
    const isOnTheWay = kind === 'model' && /^(proxy-|address-refused)/.test(error?.code ?? '')
    if (isOnTheWay || isOutage(error)) return error?.message
  }
  if (isOutage(error)) return error?.message
  return [...guardrails.values()].flat().find((note) => note.isOutage)?.reason
}

/** Why a try is left out of a comparison, on both sides. */
export interface Outage {
  reason: string
  /** Absent if it struck both sides, or the judge between them. */
  side?: 0 | 1
}

export function outageOfPair([before, after]: [Attempt, Attempt]): Outage | undefined {
  if (before.outage && after.outage) return { reason: after.outage }
  if (before.outage) return { reason: before.outage, side: 0 }
  return after.outage ? { reason: after.outage, side: 1 } : undefined
}

export interface LeftOut {
  tries: number
  of: number
  /** The first on each side. */
  outages: Outage[]
}

/** Takes each try's outage, if it had one. */
export function leftOutOf(tries: (Outage | undefined)[]): LeftOut | undefined {
  const all = tries.filter((outage) => outage !== undefined)
  const outages = [0, 1, undefined].flatMap((wanted) => all.find(({ side }) => side === wanted) ?? [])
  return all.length > 0 ? { tries: all.length, of: tries.length, outages } : undefined
}

/** `plural` is what a try is called. */
export function describeLeftOut({ tries, of, outages }: LeftOut, labels: [string, string], plural: string): string {
  const share = `${tries.toLocaleString('en')} of ${of.toLocaleString('en')} ${plural}`
  const reasons = outages.map(({ side, reason }) => (side === undefined ? reason : `On ${labels[side]}: ${reason}`))
  return [`Left out, since the team is not at fault: ${share}.`, ...reasons].join(' ')
}

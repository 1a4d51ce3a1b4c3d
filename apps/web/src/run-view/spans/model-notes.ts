import type { CalledModel, Failure, ModelSpan } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import type { RunLog } from '../feed/run-log.ts'
import type { ControlNote } from './control-notes.ts'

/** A call that has been silent for this long says whom it waits for. */
const SILENCE_MS = 4_000

export const modelTitle = ({ provider, name }: CalledModel): string => `${name} (${provider})`

const RATE_LIMITED = ['model-queued', 'model-rate-limit']

/** A call that waits for a rate-limited provider, and is then made again, has not failed. */
export const isQueued = ({ error, model }: ModelSpan['retries'][number]): boolean =>
  RATE_LIMITED.includes(error.code) && !model

/** Why a call went on after an attempt. */
export type Setback = { asked: CalledModel; error: Failure; delayMs: number } & (
  | { kind: 'queued'; times: number }
  | { kind: 'failed' | 'unusable'; attempt: number }
  | { kind: 'fallback'; next: CalledModel }
)

/** A call's retries in order. All its turns in one model's queue are one setback, and do not count as attempts. */
export function setbacksOf(call: ModelSpan): Setback[] {
  const setbacks: Setback[] = []
  let asked = call.firstModel
  let attempt = 0
  for (const retry of call.retries) {
    const facts = { asked, error: retry.error, delayMs: retry.delayMs }
    const queue = setbacks.find((setback) => setback.kind === 'queued' && setback.asked === asked)
    if (retry.model) {
      setbacks.push({ ...facts, kind: 'fallback', next: retry.model })
      asked = retry.model
      attempt = 0
    } else if (!isQueued(retry)) {
      setbacks.push({ ...facts, kind: retry.usage ? 'unusable' : 'failed', attempt: ++attempt })
    } else if (queue?.kind === 'queued') {
      queue.times++
      queue.delayMs += retry.delayMs
    } else {
      setbacks.push({ ...facts, kind: 'queued', times: 1 })
    }
  }
  return setbacks
}

const warning = (text: string): ControlNote => ({ text, isWarning: true })

/** What became of the attempts on the model that has the call now. */
function attemptNote(call: ModelSpan, setbacks: Setback[]): ControlNote | undefined {
  const own = setbacks.slice(setbacks.findLastIndex(({ kind }) => kind === 'fallback') + 1)
  const last = own.findLast((setback) => 'attempt' in setback)
  if (!last) return undefined
  const reason = last.error.message
  if (call.status === 'running') return warning(`Trying again (attempt ${last.attempt + 1}): ${reason}`)
  if (call.status !== 'completed') return undefined
  return warning(`Took ${countOf(last.attempt + 1, 'attempt')}: ${reason}`)
}

/** Whether a call has sent reasoning, and nothing else yet. */
export const isThinking = (log: RunLog, call: ModelSpan): boolean =>
  call.status === 'running' && log.reasoningOf(call) !== '' && log.textOf(call) === ''

/** Says whom a call waits for, while nothing comes of it. */
export function waitNote(log: RunLog, call: ModelSpan, elapsedMs: number): string | undefined {
  if (call.status !== 'running' || log.textOf(call) || log.reasoningOf(call)) return undefined
  const latest = call.retries.at(-1)
  if (latest && isQueued(latest)) return `Waiting its turn: ${call.model.provider} is limiting requests.`
  return elapsedMs >= SILENCE_MS ? `Waiting for ${modelTitle(call.model)}…` : undefined
}

/** Which models a call went to and how it fared, in a line each. */
export function modelNotes(call: ModelSpan): ControlNote[] {
  if (call.purpose === 'summary' && call.status === 'failed') {
    return [warning('No summary was made. The next message tries again.')]
  }
  const setbacks = setbacksOf(call)
  const queue = call.status === 'completed' && setbacks.findLast(({ kind }) => kind === 'queued')
  return [
    call.toolChoice && { text: 'A tool call is required.' },
    call.passedOver && warning(`Went straight to the fallback ${modelTitle(call.firstModel)}.`),
    ...setbacks.map(
      (setback) =>
        setback.kind === 'fallback' &&
        warning(`${modelTitle(setback.next)} took over from ${modelTitle(setback.asked)}: ${setback.error.message}`),
    ),
    queue && { text: `Waited its turn: ${queue.asked.provider} was limiting requests.` },
    call.feedback ? warning('The answer did not fit its type.') : attemptNote(call, setbacks),
  ].filter((note) => !!note)
}

import { type ModelSpan, type ToolCall, toolCallsOf, toolSpanId } from '@baton/spec'
import type { Invocation } from './call-model.ts'
import { LEFT_TO_PERSON } from './escalation.ts'
import { asksForPerson, isHandoff } from './hand-off.ts'
import type { Outcome } from './ports.ts'
import { notAvailable } from './prepare-call.ts'
import { runCall } from './run-call.ts'
import { failed } from './run-scope.ts'
import { withAbort } from './with-abort.ts'

interface Unfinished {
  call: ToolCall
  index: number
  /** The wakeup count when it was last taken up. It is worth taking up again once the count has grown. */
  takenUpAt: number
  work?: Promise<void>
}

function refusalOf(invocation: Invocation, response: ModelSpan, { call, index }: Unfinished): Outcome | undefined {
  const calls = toolCallsOf(response.message)
  if (response.finishReason === 'length' && index === calls.length - 1) {
    return failed('call-cut-off', "The call was cut off at the model's token limit, so it did not run.")
  }
  const named = ({ name }: { name: string }) => name === call.name
  if (response.withheld?.some(named) && !response.tools.some(named)) return notAvailable(call.name)
  const handsOff = (other: ToolCall) => isHandoff(invocation, response, other)
  if (handsOff(call) && calls.slice(0, index).some(handsOff)) {
    return failed('second-handoff', 'A response can hand off only once, so this call did not run.')
  }
  return undefined
}

/**
 * Runs the calls of one model response until all have ended, or until those that are left all wait.
 * A waiting call holds nothing. It is taken up again at each wakeup for as long as a call beside it is at work;
 * after that, the step above does the same for this one.
 */
export function runCalls(invocation: Invocation, response: ModelSpan, iteration: number): Promise<'done' | 'waiting'> {
  const { run, agent, span } = invocation
  const calls = toolCallsOf(response.message)
  const unfinished = new Set(calls.map((call, index): Unfinished => ({ call, index, takenUpAt: -1 })))

  async function takeUp(entry: Unfinished, signal: AbortSignal): Promise<void> {
    entry.takenUpAt = run.wakeups.count
    const step = { ...invocation, signal, spanId: toolSpanId(span.id, iteration, entry.index) }
    // The calls that a model makes along with its request for a person are meant to run.
    const isLate =
      run.state.escalation &&
      !run.state.spans.has(step.spanId) &&
      !calls.some((call) => asksForPerson(invocation, response, call))
    const refusal = isLate ? LEFT_TO_PERSON : refusalOf(invocation, response, entry)
    const outcome = await runCall(step, { call: entry.call, offers: response.tools, refusal })
    if (outcome.status !== 'waiting') unfinished.delete(entry)
    entry.work = undefined
  }

  return withAbort(invocation.signal, undefined, async ({ signal }) => {
    for (;;) {
      signal.throwIfAborted()
      // Without parallel calls the order is a promise, so a call that waits holds up the rest.
      const eligible = [...unfinished].slice(0, agent.parallelTools ? undefined : 1)
      const atWork = eligible.flatMap((entry) => entry.work ?? [])
      const wakeup = run.wakeups.next()
      for (const entry of eligible) {
        if (entry.work || entry.takenUpAt === run.wakeups.count || atWork.length >= run.limits.parallelCalls) continue
        entry.work = takeUp(entry, signal)
        atWork.push(entry.work)
      }
      if (atWork.length === 0) return unfinished.size > 0 ? 'waiting' : 'done'
      await Promise.race([...atWork, wakeup])
    }
  })
}

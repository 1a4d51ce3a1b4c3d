import {
  BatonError,
  BLOCKED,
  factToolsOf,
  type ModelSpan,
  modelCallsOf,
  modelSpanId,
  replyingCall,
  textOf,
  toolCallsOf,
  toolSpanId,
} from '@baton/spec'
import { callIteration, callSummary, type Invocation } from './call-model.ts'
import { personAsked } from './escalation.ts'
import { asksForPerson, type Handoff, handoffOf, isHandoff } from './hand-off.ts'
import type { Outcome } from './ports.ts'
import { repairRequest } from './prompt.ts'
import { readAnswer } from './read-answer.ts'
import { runBeforeSteps } from './run-before-steps.ts'
import { runCalls } from './run-calls.ts'
import { RunLimitError } from './run-limits.ts'
import { failed, madeUpOutcome, WAITING } from './run-scope.ts'

const MAX_REPAIRS = 2

/** How one iteration ends: with the agent's outcome for now, a hand-off, or another iteration. */
type Next = Outcome | Handoff | { status: 'continue' }

const CONTINUE: Next = { status: 'continue' }

function takeAnswer({ run, agent, span }: Invocation, call: ModelSpan, isLast: boolean): Next {
  if (call.feedback) return CONTINUE
  const text = textOf(call.message)
  // Only a customer can take the builder's words for an answer: the next stage, or a program, would go on from them.
  if (call.blocked)
    return replyingCall(run.state) === call ? { status: 'completed', output: text } : failed(BLOCKED, text)
  if (call.finishReason === 'length') {
    const remedy = "Raise the agent's maxTokens, or ask for a shorter answer."
    return failed('answer-cut-off', `The answer of ${agent.name} was cut off at the model's token limit. ${remedy}`)
  }
  if (call.finishReason === 'content-filter') {
    return failed('answer-filtered', `The provider's content filter stopped the answer of ${agent.name}.`)
  }
  if (call.toolChoice) {
    const remedy = 'Choose a model that can call tools, or set its Tool Use back to Automatic, under Advanced.'
    return failed(
      'no-tool-call',
      `${agent.name} must call a tool before it answers, and its model would not. ${remedy}`,
    )
  }
  if (!text.trim()) return failed('empty-answer', `The model of ${agent.name} gave an empty answer twice.`)
  if (!span.answerType) return { status: 'completed', output: text }

  const answer = readAnswer(text, span.answerType)
  if ('value' in answer) return { status: 'completed', output: answer.value }
  const repairs = modelCallsOf(run.state, span).filter((earlier) => earlier.feedback).length
  if (repairs >= MAX_REPAIRS || isLast) {
    return failed('wrong-type', `The answer of ${agent.name} does not fit its type: ${answer.fault}.`)
  }
  run.journal.record('answer.rejected', call.id, { feedback: repairRequest(answer.fault) })
  return CONTINUE
}

async function iterate(invocation: Invocation, iteration: number): Promise<Next> {
  const { run, agent, span, signal } = invocation
  const madeUp = madeUpOutcome({ ...invocation, spanId: modelSpanId(span.id, iteration) })
  if (madeUp) return madeUp
  const asked = personAsked(run.state)
  if (asked && !run.state.spans.get(modelSpanId(span.id, iteration))?.endedAt) return asked
  const call = await callIteration(invocation, iteration)
  signal.throwIfAborted()
  if (call.error) return { status: 'failed', error: call.error }
  const isLast = iteration >= agent.maxIterations
  const calls = toolCallsOf(call.message)
  if (calls.length === 0) return personAsked(run.state) ?? takeAnswer(invocation, call, isLast)
  // A hand-off, to an agent or to a person, needs no further iteration.
  if (!isLast || calls.some((one) => isHandoff(invocation, call, one) || asksForPerson(invocation, call, one))) {
    if ((await runCalls(invocation, call, iteration)) === 'waiting') return WAITING
    const [handoff] = calls.flatMap((_, index) => handoffOf(invocation, toolSpanId(span.id, iteration, index)) ?? [])
    if (handoff || !isLast || run.state.escalation) return handoff ?? CONTINUE
  }
  const spent = `${agent.name} spent its ${agent.maxIterations} iteration${agent.maxIterations > 1 ? 's' : ''}`
  return failed('max-iterations', `${spent} and still called a tool. Raise its Maximum Iterations, or narrow its task.`)
}

/** One agent's part of an invocation. */
export async function agentLoop(invocation: Invocation): Promise<Outcome | Handoff> {
  const { name, overflowTurns, sendsTo } = invocation.span
  const madeUp = madeUpOutcome(invocation)
  if (madeUp) return madeUp
  try {
    if (factToolsOf(invocation.agent.tools).length > 0) await invocation.run.facts.recall()
    if (overflowTurns && !invocation.run.state.escalation) await callSummary(invocation)
    if (sendsTo) return { status: 'handoff', agent: sendsTo, sticky: true, by: { agent: name } }
    const early = await runBeforeSteps(invocation)
    if (early) return early
    for (let iteration = 1; ; iteration++) {
      const next = await iterate(invocation, iteration)
      if (next.status !== 'continue') return next
    }
  } catch (error) {
    invocation.signal.throwIfAborted()
    // Such as a provider that is not set up.
    if (error instanceof BatonError && !(error instanceof RunLimitError)) return failed(error.code, error.message)
    throw error
  }
}

import {
  type AgentSpan,
  BatonError,
  type JsonSchema,
  type ModelSpan,
  modelCallsOf,
  type ResolvedAgent,
  resolveAgent,
  spanOfKind,
  turnOf,
} from '@baton/spec'
import { callIteration, callSummary, type Invocation } from './call-model.ts'
import type { Outcome } from './ports.ts'
import { repairRequest } from './prompt.ts'
import { readAnswer } from './read-answer.ts'
import { runCalls } from './run-calls.ts'
import { RunLimitError } from './run-limits.ts'
import { failed, recordedOutcome, type Step, WAITING } from './run-scope.ts'
import { newSummary } from './summarize.ts'

const MAX_REPAIRS = 2

export interface Assignment {
  agent: string
  task: string
  /** The type that the caller needs. An agent without a response type of its own is asked to answer in it. */
  resultType?: JsonSchema
}

/** How one iteration ends: with the invocation's outcome for now, or with another iteration. */
type Next = Outcome | { status: 'continue' }

const CONTINUE: Next = { status: 'continue' }

function takeAnswer({ run, agent, span }: Invocation, call: ModelSpan, isLast: boolean): Next {
  if (call.feedback) return CONTINUE
  const text = call.message?.text ?? ''
  if (call.finishReason === 'length') {
    const remedy = "Raise the agent's maxTokens, or ask for a shorter answer."
    return failed('answer-cut-off', `The answer of ${agent.name} was cut off at the model's token limit. ${remedy}`)
  }
  if (call.finishReason === 'content-filter') {
    return failed('answer-filtered', `The provider's content filter stopped the answer of ${agent.name}.`)
  }
  if (!text.trim()) return failed('empty-answer', `The model of ${agent.name} gave an empty answer.`)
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
  const { agent, signal } = invocation
  const call = await callIteration(invocation, iteration)
  signal.throwIfAborted()
  if (call.error) return { status: 'failed', error: call.error }
  const isLast = iteration >= agent.maxIterations
  if (!call.message?.toolCalls?.length) return takeAnswer(invocation, call, isLast)
  if (isLast) {
    const spent = `${agent.name} spent its ${agent.maxIterations} iteration${agent.maxIterations > 1 ? 's' : ''}`
    return failed(
      'max-iterations',
      `${spent} and still called a tool. Raise its Maximum Iterations, or narrow its task.`,
    )
  }
  return (await runCalls(invocation, call, iteration)) === 'waiting' ? WAITING : CONTINUE
}

async function loop(invocation: Invocation): Promise<Outcome> {
  try {
    if (invocation.span.overflowTurns) await callSummary(invocation)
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

export async function startAgent(
  step: Step,
  agent: ResolvedAgent,
  { task, resultType }: Assignment,
): Promise<AgentSpan> {
  const { run, spanId, hasContext } = step
  const recollection = agent.memory && (await run.memory.recall(agent.id, spanId, agent.memory))
  step.signal.throwIfAborted()
  run.journal.record('agent.started', spanId, {
    agent: agent.name,
    agentId: agent.id,
    role: agent.role,
    instructions: agent.instructions,
    task,
    answerType: agent.responseType ?? resultType,
    hasContext,
    ...recollection,
  })
  return run.state.spans.get(spanId) as AgentSpan
}

/**
 * Takes an agent as far as it can go. Calling it again is always safe: it walks past the steps that the log has as
 * finished, and so it is also how a run goes on after an approval or a restart.
 */
export async function invokeAgent(step: Step, assignment: Assignment): Promise<Outcome> {
  const { run, spanId } = step
  const started = spanOfKind(run.state, 'agent', spanId)
  const recorded = recordedOutcome(started)
  if (recorded) return recorded

  const agent = resolveAgent(run.project, assignment.agent)
  if (!agent) return failed('unknown-agent', `There is no agent named "${assignment.agent}".`)
  if (agent.memory && !run.memory.claim(agent.id, spanId)) return WAITING

  const span = started ?? (await startAgent(step, agent, assignment))
  const outcome = await loop({ ...step, agent, span })
  step.signal.throwIfAborted()
  if (outcome.status === 'waiting') return outcome

  if (outcome.status === 'failed') {
    run.journal.record('agent.failed', spanId, { error: outcome.error })
  } else {
    const turn = span.memory && {
      agentId: agent.id,
      number: span.memory.to + 1,
      messages: turnOf(run.state, span),
      summary: newSummary(run.state, span),
    }
    run.journal.record('agent.completed', spanId, { output: outcome.output }, turn)
  }
  if (span.memory) run.wakeups.wake()
  return outcome
}

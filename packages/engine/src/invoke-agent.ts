import {
  type AgentSpan,
  chainOf,
  type EventFields,
  handoffSpanId,
  hasEnded,
  itemAround,
  own,
  ROOT_SPAN_ID,
  resolveAgent,
  spanOfKind,
  turnOf,
} from '@baton/spec'
import { agentLoop } from './agent-loop.ts'
import type { Handoff } from './hand-off.ts'
import type { NewTurn, Outcome } from './ports.ts'
import { failed, recordedOutcome, type Step, WAITING } from './run-scope.ts'
import { runSequence } from './run-sequence.ts'
import { type Assignment, startAgent } from './start-agent.ts'
import { newSummary } from './summarize.ts'
import { withdrawApprovals } from './withdraw-approvals.ts'

/** Starts an agent or a sequence, or goes on with it, until it answers, fails, waits or hands off. */
async function work(step: Step, assignment: Assignment): Promise<Outcome | Handoff> {
  const { run, spanId } = step
  const entry = own(run.project.agents, assignment.agent)
  if (entry?.kind === 'sequence') return runSequence(step, entry, assignment)
  const resolved = resolveAgent(run.project, assignment.agent)
  if (!resolved) return failed('unknown-agent', `There is no agent named "${assignment.agent}".`)
  // With memory, items would read each other's rows, and have to take turns.
  const agent = itemAround(spanId) ? { ...resolved, memory: undefined } : resolved
  const started = spanOfKind(run.state, 'agent', spanId)
  if (!started && agent.memory && !assignment.handedBy && !run.memory.claim(agent.id, spanId)) return WAITING
  const span = started ?? (await startAgent(step, agent, assignment))
  return agentLoop({ ...step, agent, span })
}

export function finish(
  step: Step,
  end: Outcome | Handoff,
  fields?: EventFields['agent.completed'],
  turn?: NewTurn,
): void {
  const { run, spanId } = step
  step.signal.throwIfAborted()
  const span = run.state.spans.get(spanId)
  if (!span || hasEnded(span.status) || end.status === 'waiting') return
  withdrawApprovals(step)
  if (end.status === 'failed') run.journal.record('agent.failed', spanId, { error: end.error })
  else
    run.journal.record('agent.completed', spanId, { ...('output' in end && { output: end.output }), ...fields }, turn)
}

/** Undefined leaves who takes the next message as it is. */
function stickyAfter({ run }: Step, origin: AgentSpan, last: Handoff | undefined): string | null | undefined {
  if (origin.id !== ROOT_SPAN_ID || !last) return undefined
  const target = chainOf(run.state, origin).at(-1)?.agentId
  if (last.sticky && target !== origin.agentId) return target
  return own(run.state.conversation.sticky, origin.agentId) && null
}

/**
 * Takes an invocation as far as it can go, through all its hand-offs. Calling it again is always safe: it walks past the
 * steps that the log has as finished, and so it is also how a run goes on after an approval or a restart.
 */
export async function invokeAgent(step: Step, assignment: Assignment): Promise<Outcome> {
  const { run, spanId } = step
  const recorded = recordedOutcome(run.state.spans.get(spanId))
  if (recorded) return recorded

  let end = await work(step, assignment)
  const origin = spanOfKind(run.state, 'agent', spanId)
  let last: Handoff | undefined
  for (let number = 1; end.status === 'handoff'; number++) {
    last = end
    const next = { ...step, spanId: handoffSpanId(spanId, number), hasContext: true }
    end = await work(next, {
      agent: last.agent,
      task: assignment.task,
      resultType: origin?.answerType,
      handedBy: last.by,
    })
    finish(next, end)
  }
  if (!origin || end.status === 'waiting') return end

  const turn = end.status === 'completed' &&
    origin.memory && {
      agentId: origin.agentId,
      number: (await run.memory.lastTurn(origin)) + 1,
      messages: turnOf(run.state, origin, end.output),
      summary: newSummary(run.state, origin),
    }
  finish(step, end, { sticky: stickyAfter(step, origin, last) }, turn || undefined)
  if (origin.memory) run.wakeups.wake()
  return end
}

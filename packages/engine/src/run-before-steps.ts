import {
  type BeforeStep,
  BLOCKED,
  beforeSpanId,
  blockWords,
  chainOf,
  modelCallsOf,
  own,
  spanOfKind,
  toolForMember,
  toolKind,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import { blocking } from './guardrails/guard.ts'
import { type Handoff, handoffOf } from './hand-off.ts'
import { offersOf } from './offer-tools.ts'
import type { Outcome } from './ports.ts'
import { runCall } from './run-call.ts'
import { failed, recordedOutcome } from './run-scope.ts'
import { unmetCondition } from './scope-values.ts'

/** Undefined if the step is skipped. */
async function runStep(invocation: Invocation, step: BeforeStep, index: number): Promise<Outcome | undefined> {
  const { run, agent, span } = invocation
  const spanId = beforeSpanId(span.id, index)
  const started = run.state.spans.get(spanId)
  const recorded = recordedOutcome(started)
  if (recorded || span.skipped.some((skipped) => skipped.index === index)) return recorded

  const tool = own(agent.tools, step.tool)
  if (!tool) return failed('unknown-tool', 'There is no such tool.')
  const [member] = Object.keys(toolKind(tool).members?.(tool) ?? {})
  const guard = toolForMember(tool, member).availableWhen
  const unmet = !started && (unmetCondition(invocation, step.when) ?? unmetCondition(invocation, guard))
  if (unmet) {
    // Skipping a check because its condition is broken would let the agent go on unchecked.
    if (unmet.fault) return failed('condition-failed', `${unmet.when} could not be evaluated. ${unmet.fault}`)
    run.journal.record('agent.skipped', span.id, { index, tool: step.tool, ...unmet })
    return undefined
  }
  const { tools: offers, withheld } = await offersOf(invocation, step.tool, tool, false)
  if (!offers[0]) return failed('not-available', withheld[0]?.reason ?? 'It has nothing to call.')
  const call = { type: 'call', id: `before-${index}`, name: offers[0].name, arguments: '{}' } as const
  return runCall({ ...invocation, spanId }, { call, offers, isShown: step.showResult || undefined })
}

/** Runs an agent's `before` steps, unless it has had its turn in this invocation. Undefined if it may go on. */
export async function runBeforeSteps(invocation: Invocation): Promise<Outcome | Handoff | undefined> {
  const { run, agent, span } = invocation
  if (agent.before.length === 0 || modelCallsOf(run.state, span).length > 0) return undefined
  if (chainOf(run.state, span).find(({ agentId, sendsTo }) => agentId === agent.id && !sendsTo) !== span)
    return undefined

  for (const [index, step] of agent.before.entries()) {
    const outcome = await runStep(invocation, step, index)
    invocation.signal.throwIfAborted()
    if (outcome?.status === 'waiting') return outcome
    const spanId = beforeSpanId(span.id, index)
    const block = outcome?.status === 'failed' && blocking(run.state.guardrails.get(spanId))
    if (block) return failed(BLOCKED, blockWords(own(run.project.guardrails, block.guardrail)))
    const fault = outcome?.status === 'failed' ? outcome.error.message : spanOfKind(run.state, 'tool', spanId)?.setFault
    if (fault)
      return failed('before-failed', `${agent.name} could not start, because its step ${step.tool} failed: ${fault}`)
    const handoff = handoffOf(invocation, spanId)
    if (handoff) return handoff
  }
  return undefined
}

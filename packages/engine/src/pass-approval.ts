import { randomUUID } from 'node:crypto'
import {
  approvalRule,
  approvalSpanId,
  evaluateCondition,
  fillSummary,
  knownEffects,
  modelCallsOf,
  spanOfKind,
  subAgentSpanId,
  summaryParts,
  toolKind,
  withInputs,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { Outcome } from './ports.ts'
import type { Arguments, PreparedCall } from './prepare-call.ts'
import { failed, WAITING } from './run-scope.ts'
import { scopeValues } from './scope-values.ts'

/** A call that has begun has passed its conditions, whatever they would say now. */
export function hasBegun({ run, spanId }: Invocation): boolean {
  return spanOfKind(run.state, 'tool', spanId)?.dispatched === true || run.state.spans.has(subAgentSpanId(spanId))
}

const onlyReads = ({ run }: Invocation, { tool, offer }: PreparedCall) =>
  offer.source?.isRead ?? toolKind(tool).isRead?.(tool, run.project)

/** Whether Dry run made up a call that may change something outside. */
function isMadeUpWrite(step: Invocation, call: PreparedCall): boolean {
  const { run, span } = step
  const kind = toolKind(call.tool)
  const isHarmless = kind.link || kind.fillsVariables || kind.keepsFacts || onlyReads(step, call)
  const latest = modelCallsOf(run.state, span).at(-1)
  return !isHarmless && latest?.simulated === true && !latest.purpose
}

/** Returns the arguments to run with, the bound ones included, or why the call does not run now. */
export function passApproval(step: Invocation, call: PreparedCall): { args: Arguments } | Outcome {
  const { run } = step
  const { offer, tool, inputs } = call
  const complete = (args: Arguments) => withInputs(call.parameters, args, inputs)
  const args = complete(call.args)
  const written = approvalRule(tool)
  const rule = written?.writesOnly && onlyReads(step, call) ? undefined : written
  const id = approvalSpanId(step.spanId)
  const approval = spanOfKind(run.state, 'approval', id)
  if (!approval) {
    const isMadeUp = isMadeUpWrite(step, call)
    if (!(rule || isMadeUp) || hasBegun(step)) return { args }
    const { summary, when, timeoutSeconds, approvers } = rule ?? {}
    const verdict = when ? evaluateCondition(when, { ...scopeValues(step), args }) : { holds: true }
    // A condition that cannot be evaluated asks.
    const isWanted = !('holds' in verdict) || verdict.holds
    if (!isWanted && !isMadeUp) return { args }
    const parts = summary ? summaryParts(summary, { ...scopeValues(step), args: complete({}) }) : undefined
    run.journal.record('approval.requested', id, {
      approvalId: randomUUID(),
      summary: fillSummary(parts, args),
      summaryParts: parts,
      description: offer.description,
      parameters: offer.parameters,
      expiresAt: timeoutSeconds ? new Date(Date.now() + timeoutSeconds * 1000).toISOString() : undefined,
      approvers,
      earlier: knownEffects(
        run.state,
        { spanId: step.spanId, task: step.span.task },
        (effect) => effect.tool === offer.name,
      ),
      simulated: isMadeUp || undefined,
      condition: when && isWanted ? { when, fault: 'fault' in verdict ? verdict.fault : undefined } : undefined,
    })
  }
  const decision = approval?.decision
  if (!decision) return WAITING
  if (decision.decision === 'approve')
    return { args: decision.arguments ? complete(decision.arguments as Arguments) : args }
  return failed('rejected', `The call was rejected${decision.reason ? `: ${decision.reason}` : '.'}`)
}

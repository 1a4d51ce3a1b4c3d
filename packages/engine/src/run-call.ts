import { isDeepStrictEqual } from 'node:util'
import {
  countFailedItems,
  describeEffects,
  describeFailedItems,
  effectsOf,
  type Failure,
  filesForCaller,
  parseArguments,
  type Reuse,
  spanOfKind,
  standInFor,
  subAgentSpanId,
  type ToolReport,
  valueAsText,
  withInputs,
} from '@baton/spec'
import { assignVariables } from './assign-variables.ts'
import type { Invocation } from './call-model.ts'
import { LEFT_TO_PERSON } from './escalation.ts'
import { checked, executeTool, type Gathered } from './execute-tool.ts'
import { guardResult } from './guardrails/guard-result.ts'
import { hasBegun, passApproval } from './pass-approval.ts'
import type { Outcome } from './ports.ts'
import { type Arguments, notAvailable, type PreparedCall, prepareCall, type RequestedCall } from './prepare-call.ts'
import { readFilePart, readsFile } from './read-file-part.ts'
import { madeUpOutcome, recordedOutcome, type Step } from './run-scope.ts'
import { unmetCondition } from './scope-values.ts'
import { answersFor, madeUpWrite, makesUpWrites } from './tests/made-up-writes.ts'
import { withdrawApprovals } from './withdraw-approvals.ts'

/** The outcome, with the arguments that the tool ran with. */
async function carryOut(
  step: Invocation,
  call: PreparedCall,
  gathered: Gathered,
): Promise<Outcome & { args?: Arguments }> {
  const { name } = call.offer
  const madeUp = madeUpOutcome(step, name) ?? madeUpWrite(step, call)
  const asks = makesUpWrites(step)
    ? answersFor(step, name)
    : !madeUp || standInFor(step.run.state, step.spanId, name)?.afterApproval
  const passed = asks ? passApproval(step, call) : { args: withInputs(call.parameters, call.args, call.inputs) }
  if (!('args' in passed)) return passed.status === 'waiting' && step.run.state.escalation ? LEFT_TO_PERSON : passed
  if (madeUp) return { ...checked(madeUp, call), ...passed }
  // An approval, or a call before this one, may have changed what the guard says since the tool was offered.
  if (!hasBegun(step) && unmetCondition(step, call.tool.availableWhen)) return notAvailable(call.offer.name)
  return { ...(await executeTool(step, call, passed.args, gathered)), ...passed }
}

function recordFailure(step: Step, { code, message }: Failure, report: ToolReport | undefined): void {
  const effects = effectsOf(step.run.state, step.spanId)
  const error = { code, message: effects.length > 0 ? `${message}\n${describeEffects(effects)}` : message }
  withdrawApprovals(step)
  step.run.journal.record('tool.failed', step.spanId, { error, report })
  // A time-out leaves steps open below the call, which may have held an agent's memory.
  step.run.wakeups.wake()
}

/** Only a plain result can serve another run: one that brings no file, writes nothing, and is logged as it came. */
function reuseOf({ reuse, files }: Gathered, given: Outcome, logged: Outcome): Reuse | undefined {
  if (!reuse || given.status !== 'completed' || logged.status !== 'completed') return undefined
  const writes = Object.values(given.writes ?? {}).some((write) => write !== undefined)
  const isAsItCame = isDeepStrictEqual([given.output, given.note], [logged.output, logged.note])
  return isAsItCame && !writes && !given.isQuestion && files.length === 0 ? reuse : { reused: reuse.reused }
}

/** Takes one tool call as far as it can go. Whatever goes wrong with it becomes a result for the model to read. */
export async function runCall(step: Invocation, requested: RequestedCall): Promise<Outcome> {
  const { run, spanId } = step
  const { call } = requested
  const span = run.state.spans.get(spanId)
  const recorded = recordedOutcome(span)
  if (recorded) return recorded

  const prepared = prepareCall(step, requested)
  if (!span) {
    run.journal.record('tool.started', spanId, {
      tool: call.name,
      callId: call.id,
      isShown: requested.isShown,
      // An approver is shown these, so they are what will run.
      arguments: 'tool' in prepared ? prepared.args : (parseArguments(call) ?? call.arguments),
      ...('tool' in prepared && {
        toolKind: prepared.tool.kind,
        memberOf: prepared.offer.source?.tool,
        inputs: prepared.inputs,
      }),
    })
  }

  const gathered: Gathered = { report: {}, files: [] }
  const { args = {}, ...given }: Outcome & { args?: Arguments } =
    'tool' in prepared
      ? await carryOut(step, prepared, gathered)
      : (madeUpOutcome(step) ?? (readsFile(step, requested) ? await readFilePart(step, requested) : prepared))
  const outcome = run.guard ? await guardResult(step, run.guard, given, gathered) : given
  step.signal.throwIfAborted()
  const report = Object.keys(gathered.report).length > 0 ? gathered.report : undefined
  if (outcome.status === 'completed') {
    const assigned = assignVariables(step, 'tool' in prepared ? prepared.tool.set : {}, args, outcome)
    const { output, writes } = outcome
    const failedItems = run.state.spans.has(subAgentSpanId(spanId)) && countFailedItems(run.state, spanId)
    const note = failedItems ? describeFailedItems(failedItems) : outcome.note
    const subAgent = spanOfKind(run.state, 'agent', subAgentSpanId(spanId))
    const files = subAgent ? filesForCaller(subAgent.made, valueAsText(output)) : gathered.files
    if (files.length > 0) run.journal.record('tool.files', spanId, { files: [...files] })
    const reuse = reuseOf(gathered, given, outcome)
    run.journal.record('tool.completed', spanId, { output, note, report, ...writes, ...assigned, ...reuse })
    // The calls that wait for an approval are to give up.
    if (writes?.escalation) run.wakeups.wake()
  }
  if (outcome.status === 'failed') recordFailure(step, outcome.error, report)
  return outcome
}

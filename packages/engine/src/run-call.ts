import {
  approvalRule,
  checkValue,
  type Failure,
  isBelow,
  own,
  parseArguments,
  pendingApprovals,
  type ToolCall,
  type ToolOffer,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import { executeTool } from './execute-tool.ts'
import { passApproval } from './pass-approval.ts'
import type { Outcome } from './ports.ts'
import { failed, recordedOutcome, type Step } from './run-scope.ts'

interface RequestedCall {
  call: ToolCall
  /** The tools that the model was offered when it made the call. */
  offers: ToolOffer[]
  /** The response ended at the token limit while this call was being written. */
  cutOff: boolean
}

async function decideOutcome(step: Invocation, { call, offers, cutOff }: RequestedCall): Promise<Outcome> {
  if (cutOff) return failed('call-cut-off', "The call was cut off at the model's token limit, so it did not run.")
  const offer = offers.find(({ name }) => name === call.name)
  const tool = own(step.agent.tools, call.name)
  if (!offer || !tool) {
    const valid =
      offers.length > 0 ? `The tools are: ${offers.map(({ name }) => name).join(', ')}.` : 'You have no tools.'
    return failed('unknown-tool', `There is no tool named "${call.name}". ${valid}`)
  }
  const written = parseArguments(call)
  if (!written) {
    const quoted = call.arguments.slice(0, 500)
    return failed('invalid-arguments', `The arguments are not a valid JSON object, so the tool did not run: ${quoted}`)
  }
  const fault = checkValue(offer.parameters, written)
  if (fault) return failed('invalid-arguments', `The arguments are wrong, so the tool did not run: ${fault}.`)

  const rule = approvalRule(tool)
  const passed = rule ? passApproval(step, rule, offer, written) : { args: written }
  if (!('args' in passed)) return passed

  const outcome = await executeTool(step, call.name, tool, passed.args)
  const mismatch = outcome.status === 'completed' && tool.resultType && checkValue(tool.resultType, outcome.output)
  return mismatch
    ? failed('wrong-type', `The result of ${call.name} does not fit its result type: ${mismatch}.`)
    : outcome
}

function recordFailure({ run, spanId }: Step, error: Failure): void {
  // A time-out leaves steps open below the call. They may have asked for approval, and may hold an agent's memory.
  for (const { id, approvalId } of pendingApprovals(run.state)) {
    if (isBelow(id, spanId)) run.journal.record('approval.withdrawn', id, { approvalId })
  }
  run.journal.record('tool.failed', spanId, { error })
  run.wakeups.wake()
}

/** Takes one tool call as far as it can go. Whatever goes wrong with it becomes a result for the model to read. */
export async function runCall(step: Invocation, requested: RequestedCall): Promise<Outcome> {
  const { run, spanId } = step
  const { call } = requested
  const span = run.state.spans.get(spanId)
  const recorded = recordedOutcome(span)
  if (recorded) return recorded
  if (!span) {
    const args = parseArguments(call) ?? call.arguments
    run.journal.record('tool.started', spanId, { tool: call.name, callId: call.id, arguments: args })
  }

  const outcome = await decideOutcome(step, requested)
  step.signal.throwIfAborted()
  if (outcome.status === 'completed') run.journal.record('tool.completed', spanId, { output: outcome.output })
  if (outcome.status === 'failed') recordFailure(step, outcome.error)
  return outcome
}

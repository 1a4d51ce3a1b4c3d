import { checkValue, fillPlaceholders, type Sequence, spanOfKind, stageSpanId, valueAsText } from '@baton/spec'
import { invokeAgent } from './invoke-agent.ts'
import type { Outcome } from './ports.ts'
import { failed, madeUpOutcome, type Step } from './run-scope.ts'
import { variablesSeen } from './scope-values.ts'
import { type Assignment, filesFields } from './start-agent.ts'

/** Invokes each stage in turn. The stages share the sequence's context, and the last owes its result type. */
export async function runSequence(step: Step, { id, stages }: Sequence, assignment: Assignment): Promise<Outcome> {
  const { run, spanId, hasContext } = step
  const { agent: name, task: input, resultType, handedBy } = assignment
  if (!run.state.spans.has(spanId)) {
    const identity = { agent: name, agentId: id ?? name, role: name, stages: stages.map((stage) => stage.agent) }
    run.journal.record('agent.started', spanId, {
      ...identity,
      instructions: [],
      task: input,
      ...filesFields([], assignment.files),
      answerType: resultType,
      hasContext,
      handedBy,
    })
  }
  const madeUp = madeUpOutcome(step)
  if (madeUp) return madeUp
  let previous: unknown = input
  for (const [index, { agent, task: template }] of stages.entries()) {
    const stageId = stageSpanId(spanId, index + 1)
    const task =
      spanOfKind(run.state, 'agent', stageId)?.task ??
      run.state.standIns.find((standIn) => standIn.spanId === stageId)?.task ??
      (template
        ? fillPlaceholders(template, { input, previous, vars: variablesSeen({ ...step, spanId: stageId }) })
        : valueAsText(previous))
    const owed = index === stages.length - 1 ? resultType : undefined
    const files = [...(spanOfKind(run.state, 'agent', spanId)?.held.values() ?? [])]
    const outcome = await invokeAgent(
      { ...step, spanId: stageId, hasContext: true },
      { agent, task, files, resultType: owed },
    )
    if (outcome.status === 'waiting') return outcome
    if (outcome.status === 'failed') {
      return failed(outcome.error.code, `Stage ${index + 1} of ${name} failed: ${outcome.error.message}`)
    }
    previous = outcome.output
  }
  const mismatch = resultType && checkValue(resultType, previous)
  if (mismatch) return failed('wrong-type', `The answer of ${name} does not fit its type: ${mismatch}.`)
  return { status: 'completed', output: previous }
}

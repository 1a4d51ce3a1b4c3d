import { checkValue, fillPlaceholders, type Sequence, spanOfKind, stageSpanId, valueAsText } from '@baton/spec'
import { personAsked } from './escalation.ts'
import { invokeAgent } from './invoke-agent.ts'
import { tableOf } from './item-values.ts'
import type { Outcome } from './ports.ts'
import { runForEach } from './run-for-each.ts'
import { failed, givenTask, madeUpOutcome, type Step } from './run-scope.ts'
import { variablesSeen } from './scope-values.ts'
import { type Assignment, filesFields } from './start-agent.ts'

/** Invokes each stage in turn. The stages share the sequence's context, and the last owes its result type. */
export async function runSequence(step: Step, { id, stages }: Sequence, assignment: Assignment): Promise<Outcome> {
  const { run, spanId, hasContext } = step
  const { agent: name, task: input, resultType, handedBy, item } = assignment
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
      item,
    })
  }
  const madeUp = madeUpOutcome(step)
  if (madeUp) return madeUp
  let previous: unknown = input
  let table: unknown
  for (const [index, stage] of stages.entries()) {
    const values = { input, previous, ...(table !== undefined && { table }) }
    const next = { ...step, spanId: stageSpanId(spanId, index + 1), hasContext: true, stage: values }
    const given = {
      agent: stage.agent,
      files: [...(spanOfKind(run.state, 'agent', spanId)?.held.values() ?? [])],
      resultType: index === stages.length - 1 ? resultType : undefined,
    }
    const task = () =>
      stage.task ? fillPlaceholders(stage.task, { ...values, vars: variablesSeen(next) }) : valueAsText(previous)
    const outcome = stage.forEach
      ? await runForEach(next, { stages, index, expression: stage.forEach, ...stage, ...given })
      : await invokeAgent(next, { ...given, task: givenTask(next) ?? task() })
    if (outcome.status === 'waiting') return outcome
    if (outcome.status === 'failed') {
      return failed(outcome.error.code, `Stage ${index + 1} of ${name} failed: ${outcome.error.message}`)
    }
    const asked = personAsked(run.state)
    if (asked && !run.state.spans.has(stageSpanId(spanId, index + 2))) return asked
    previous = outcome.output
    if (stage.forEach) table = tableOf(run.state, next.spanId, table)
  }
  const mismatch = resultType && checkValue(resultType, previous)
  if (mismatch) return failed('wrong-type', `The answer of ${name} does not fit its type: ${mismatch}.`)
  return { status: 'completed', output: previous }
}

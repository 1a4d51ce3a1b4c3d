import { BLOCKED, guardrailsOn, own, placesOf, subAgentSpanId, type ToolSpan, valueAsText } from '@baton/spec'
import type { Gathered } from '../execute-tool.ts'
import type { Outcome } from '../ports.ts'
import { failed, type Step } from '../run-scope.ts'
import type { Guard } from './guard.ts'
import { maskedTexts } from './guard-files.ts'
import type { Masker } from './masker.ts'

/** These kinds answer in Baton's own words. So does a call that never reached a tool. */
const STEERING_KINDS = new Set([undefined, 'handoff', 'variables', 'escalate', 'remember'])
const OWN_FAILURES = new Set(['rejected', 'invalid-arguments', 'not-available', 'timeout', 'outcome-unknown', BLOCKED])

function masked(outcome: Exclude<Outcome, { status: 'waiting' }>, masker: Masker): typeof outcome {
  if (outcome.status === 'failed')
    return { ...outcome, error: { ...outcome.error, message: masker.text(outcome.error.message) } }
  const { output, note, writes } = outcome
  const context = writes?.context && { ...writes.context, set: masker.value(writes.context.set) }
  return {
    ...outcome,
    output: masker.value(output),
    note: masker.value(note),
    writes: context ? { ...writes, context } : writes,
  }
}

/** A call's outcome as a model and the log may get it. It masks `gathered` in place, and empties it for a block. */
export async function guardResult(step: Step, guard: Guard, given: Outcome, gathered: Gathered): Promise<Outcome> {
  const { run, spanId } = step
  if (given.status === 'waiting' || guardrailsOn(run.project, 'result').length === 0) return given
  const { name, toolKind } = run.state.spans.get(spanId) as ToolSpan
  const masker = await guard.masker('result')
  const outcome = masked(given, masker)
  const files = await maskedTexts(step, masker, gathered.files)
  // No model reads the report, and its sources repeat the result.
  const inReport = await guard.masker('result')
  gathered.report = inReport.value(gathered.report)

  const isOwn = STEERING_KINDS.has(toolKind) || (outcome.status === 'failed' && OWN_FAILURES.has(outcome.error.code))
  const read =
    outcome.status === 'failed' ? [outcome.error.message] : [outcome.note ?? '', valueAsText(outcome.output ?? '')]
  const isAnswer = run.state.spans.has(subAgentSpanId(spanId))
  const block = await guard.conclude(step, {
    on: 'result',
    notes: masker.total > 0 ? masker.notes('result', !isOwn) : inReport.notes('result', false),
    text: isOwn ? '' : [...read, ...files].join('\n\n').trim(),
    isJudgedBy: ([, guardrail]) => !(isAnswer && placesOf(guardrail).includes('output')),
  })
  if (!block) return outcome
  Object.assign(gathered, { report: {}, files: [] })
  // A model that took this for a failure of the tool might pay a refund twice.
  const happened = `${name} ${outcome.status === 'failed' ? 'failed, and its error' : 'ran, but its result'} is withheld.`
  const words = own(run.project.guardrails, block.guardrail)?.message?.trim()
  return failed(BLOCKED, words ? `${happened} ${words}` : happened)
}

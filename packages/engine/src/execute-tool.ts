import {
  byteLength,
  checkArguments,
  checkValue,
  fitShown,
  isTooDeep,
  isWithin,
  LIMITS,
  memoFor,
  own,
  type Reuse,
  type RunFile,
  resourceOf,
  resourcesIn,
  subAgentSpanId,
  type ToolReport,
  type ToolSpan,
  toolKind,
  valueAsText,
} from '@baton/spec'
import { callFiles } from './call-files.ts'
import type { Invocation } from './call-model.ts'
import { keyOf } from './earlier-steps.ts'
import { invokeAgent } from './invoke-agent.ts'
import type { Outcome, ToolStep } from './ports.ts'
import type { Arguments, PreparedCall } from './prepare-call.ts'
import { dateNote } from './prompt.ts'
import { failed } from './run-scope.ts'
import { withAbort } from './with-abort.ts'

const CHECK_FIRST = 'Check before calling it again.'

const OUTCOME_UNKNOWN = failed(
  'outcome-unknown',
  `Baton stopped while this call was under way, so its outcome is unknown. It may have taken effect, and was not repeated. ${CHECK_FIRST}`,
)

/** What a tool leaves beside its outcome. */
export interface Gathered {
  report: ToolReport
  files: RunFile[]
  reuse?: Reuse
}

/** It is the same in each try at a message, unless the step has since got other answers to go on from. */
function idempotencyKey({ run, spanId }: Invocation): string {
  const { firstRunId = run.id, renewed = {} } = run.state.retryOf ?? {}
  const rounds = Object.entries(renewed).flatMap(([id, runId]) => (isWithin(spanId, id) ? runId : []))
  return [firstRunId, spanId, ...rounds.slice(-1)].join(':')
}

/** Of a read: the tool and its resource, but for their wording, all that the call is given, and the day, as in a prompt. */
function keyOfRead({ run, span, oauth }: Invocation, { tool, offer }: PreparedCall, args: Arguments, memo: unknown) {
  const used = resourceOf(tool)
  const resource = used && own(resourcesIn(run.project, used.section), used.name)
  const unworded = [tool, resource].map((entry) => ({ ...entry, description: undefined }))
  const files = [...span.held.values()].map(({ name, sha256 }) => [name, sha256])
  const today = dateNote(run.project.timeZone, new Date())
  return keyOf(unworded, offer.source?.member, args, span.context, memo, oauth, files, today)
}

function toolStep(step: Invocation, span: ToolSpan, call: PreparedCall, args: Arguments, gathered: Gathered): ToolStep {
  const { run, signal } = step
  const { tool, offer } = call
  const { report, files } = gathered
  const memo = memoFor(run.state, step.span, span)
  const oauth = tool.oauth ?? step.oauth
  const isRead = offer.source?.isRead ?? toolKind(tool).isRead?.(tool, run.project)
  const isRepeatable = tool.idempotent ?? isRead
  return {
    signal,
    conversationId: run.conversationId,
    oauth,
    report,
    files: callFiles(step, files),
    facts: run.facts,
    member: offer.source?.member,
    context: step.span.context,
    memo,
    delegate: ({ passContext, ...assignment }) =>
      invokeAgent({ run, signal, oauth, spanId: subAgentSpanId(span.id), hasContext: passContext }, assignment),
    async effect(perform) {
      signal.throwIfAborted()
      if (span.dispatched && !isRepeatable) return OUTCOME_UNKNOWN
      if (run.earlier && isRead && isRepeatable) {
        const key = keyOfRead(step, call, args, memo)
        const kept = run.earlier.take(key)
        gathered.reuse = { key, reused: kept?.cost }
        if (kept?.result) {
          Object.assign(report, kept.result.report)
          return { status: 'completed', output: kept.result.output, note: kept.result.note }
        }
      }
      if (!span.dispatched && !(isRead && isRepeatable)) {
        run.journal.record('tool.dispatched', span.id, { idempotent: isRepeatable || undefined })
      }
      await run.journal.stored()
      signal.throwIfAborted()
      return perform({ idempotencyKey: idempotencyKey(step) })
    },
  }
}

/** Holds a result to its type and to the limits. */
export function checked(outcome: Outcome, { tool, offer }: PreparedCall): Outcome {
  if (outcome.status !== 'completed') return outcome
  if (isTooDeep(outcome.output)) {
    return failed('too-deep', `${offer.name} ran, but its result is nested more than ${LIMITS.nesting} levels deep.`)
  }
  const output = tool.resultType ? fitShown(tool.resultType, outcome.output) : outcome.output
  // The answer after a hand-off is owed to the agent where the chain began, not to this call.
  const mismatch =
    tool.resultType && !outcome.isQuestion && !outcome.writes?.handoff && checkValue(tool.resultType, output)
  if (mismatch)
    return failed('wrong-type', `${offer.name} ran, but its result does not fit its result type: ${mismatch}.`)
  const text = valueAsText(output)
  if (byteLength(text) <= LIMITS.toolResultBytes) return { ...outcome, output }
  const kept = new TextEncoder().encodeInto(text, new Uint8Array(LIMITS.toolResultBytes)).read
  return { ...outcome, output: `${text.slice(0, kept)}\n[Cut here: only the first 5 MB are kept.]` }
}

/** Carries out a call that has passed its approval, within the tool's time-out. The tool adds to `gathered`. */
export async function executeTool(
  step: Invocation,
  call: PreparedCall,
  given: Arguments,
  gathered: Gathered,
): Promise<Outcome> {
  const { run } = step
  const { tool, offer } = call
  const kind = toolKind(tool)
  const args = call.inputs ? fitShown(call.parameters, given) : given
  const fault = call.inputs && checkArguments(call.parameters, args)
  if (fault) return failed('input-failed', `A bound input does not fit the tool, so it did not run: ${fault}.`)

  const span = run.state.spans.get(step.spanId) as ToolSpan
  const seconds = tool.timeoutSeconds ?? kind.timeoutSeconds
  const deadline = seconds ? { ms: seconds * 1000, reason: new Error('Timed out') } : undefined
  const release = await run.tools.admit?.(tool, step.signal)
  try {
    const outcome = await withAbort(step.signal, deadline, ({ signal }) =>
      run.tools.call(tool, args, toolStep({ ...step, signal }, span, call, args, gathered)),
    )
    return checked(outcome, call)
  } catch (error) {
    if (!deadline || error !== deadline.reason) throw error
    const caution = span.dispatched ? ` It may have taken effect. ${CHECK_FIRST}` : ''
    return failed('timeout', `${offer.name} did not finish within its time-out of ${seconds} s.${caution}`)
  } finally {
    release?.()
  }
}

import {
  type AgentSpan,
  agentIdOf,
  BatonError,
  DEFAULT_CONCURRENCY,
  FAILED_EARLIER,
  fewestCallsFrom,
  hasEnded,
  isChained,
  isRecord,
  itemSpanId,
  type JsonSchema,
  parentSpanId,
  type RunFile,
  type Stage,
  spanOfKind,
  stageSpanId,
} from '@baton/spec'
import { personAsked } from './escalation.ts'
import { finish, invokeAgent } from './invoke-agent.ts'
import { failureNote, filesNamedBy, itemLabel, itemTask, missingField } from './item-values.ts'
import { listItems } from './list-items.ts'
import type { Outcome } from './ports.ts'
import { runItems } from './run-items.ts'
import { failed, givenTask, madeUpOutcome, recordedOutcome, type Step, WAITING } from './run-scope.ts'
import { variablesSeen } from './scope-values.ts'

interface ListStage extends Stage {
  expression: string
  /** Its sequence's, among which it is at `index`. */
  stages: Stage[]
  index: number
  files: RunFile[]
  /** Of the list of answers. */
  resultType: JsonSchema | undefined
}

const identity = ({ run }: Step, agent: string) => ({
  agent,
  agentId: agentIdOf(run.project, agent),
  role: agent,
  instructions: [],
  hasContext: true,
})

/** Throws a BatonError if the list could not be finished, before anything is spent on it. */
function assertFits({ run }: Step, { stages, index, task = '' }: ListStage, items: unknown[]): void {
  const missing = missingField(task, items)
  if (missing) throw new BatonError('unknown-column', missing)
  const { each, once } = fewestCallsFrom(run.project, stages, index)
  const needed = run.state.modelCalls + items.length * each + once
  if (needed <= run.limits.modelCalls) return
  throw new BatonError(
    'run-limit',
    `With ${items.length} items the run needs at least ${needed} model calls, and its limit is ${run.limits.modelCalls}. No item was started. Raise limits.modelCalls in the project, or send a shorter list.`,
  )
}

/** The list goes into the log, so that a run which goes on later has the same items in the same places. */
async function startStage(step: Step, stage: ListStage): Promise<AgentSpan> {
  const { expression, agent, stages, index, task = '' } = stage
  const chained = isChained(stages, index)
  const items = await listItems(step, expression, stage.files)
  step.signal.throwIfAborted()
  if (!chained) assertFits(step, stage, items)
  const forEach = { expression, count: items.length, ...(chained ? { isChained: true as const } : { items }) }
  step.run.journal.record('agent.started', step.spanId, { ...identity(step, agent), task, forEach })
  return step.run.state.spans.get(step.spanId) as AgentSpan
}

async function workThrough(step: Step, stage: ListStage, { forEach }: AgentSpan): Promise<Outcome> {
  const { run, spanId } = step
  const { agent, task: template = '', concurrency = DEFAULT_CONCURRENCY, resultType } = stage
  const items = forEach?.items ?? (step.stage?.previous as unknown[])
  const files = new Map(stage.files.map((file) => [file.name, file]))
  const stageBefore = forEach?.isChained && stageSpanId(parentSpanId(spanId) ?? '', stage.index)
  const itemAt = (stageId: string, index: number) => spanOfKind(run.state, 'agent', itemSpanId(stageId, index + 1))

  async function runItem(index: number, signal: AbortSignal): Promise<Outcome> {
    const value = items[index]
    const next = { ...step, signal, spanId: itemSpanId(spanId, index + 1), stage: { ...step.stage, item: value } }
    const before = stageBefore ? itemAt(stageBefore, index) : undefined
    const item = before?.item ?? { number: index + 1, label: itemLabel(value) }
    const task = givenTask(next) ?? itemTask(template, value, { ...step.stage, vars: variablesSeen(next) })
    const outcome = before?.error
      ? failed(FAILED_EARLIER, before.error.message)
      : await invokeAgent(next, {
          agent,
          task,
          item,
          files: stage.passFiles ? stage.files : filesNamedBy(value, files),
          resultType: isRecord(resultType?.items) ? resultType.items : undefined,
        })
    // One that fails before it has begun needs a span all the same, to hold its failure.
    if (outcome.status === 'failed' && !run.state.spans.has(next.spanId)) {
      run.journal.record('agent.started', next.spanId, { ...identity(step, agent), task, item })
      finish(next, outcome)
    }
    return outcome
  }

  const unfinished = [...items.keys()].filter((index) => !hasEnded(itemAt(spanId, index)?.status ?? 'queued'))
  if ((await runItems(step, unfinished, concurrency, runItem)) === 'waiting') return WAITING
  const asked = personAsked(run.state)
  if (asked) return asked
  const ended = items.map((_, index) => itemAt(spanId, index))
  const [first] = ended
  if (first?.error && ended.every((item) => item?.error)) {
    const all = ended.length === 1 ? 'Its only item failed' : `All ${ended.length} items failed. The first`
    return failed(first.error.code, `${all}: ${first.error.message}`)
  }
  const answerOf = (item: AgentSpan | undefined) =>
    item?.error ? { item: item.item?.label, error: failureNote(item.error) } : item?.output
  return { status: 'completed', output: ended.map(answerOf) }
}

/**
 * Invokes a stage's agent for each item of its list, and answers with their answers in the list's order. An item that
 * fails keeps its place, as `{ item, error }`. The stage itself fails only if all of them do.
 */
export async function runForEach(step: Step, stage: ListStage): Promise<Outcome> {
  const started = spanOfKind(step.run.state, 'agent', step.spanId)
  const recorded = recordedOutcome(started)
  if (recorded) return recorded
  let span: AgentSpan
  try {
    span = started ?? (await startStage(step, stage))
  } catch (error) {
    step.signal.throwIfAborted()
    if (error instanceof BatonError) return failed(error.code, error.message)
    throw error
  }
  const outcome = madeUpOutcome(step) ?? (await workThrough(step, stage, span))
  finish(step, outcome)
  return outcome
}

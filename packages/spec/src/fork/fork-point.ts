import { BatonError } from '../baton-error.ts'
import { isRecord } from '../own.ts'
import { originOf } from '../run/chain.ts'
import type { StandIn } from '../run/events.ts'
import { type RunState, type Span, spanOfKind } from '../run/run-state.ts'
import { placeOfCall } from '../run/span-ids.ts'

export interface ForkRequest {
  spanId: string
  /** Another task, or other arguments for a tool. */
  input?: unknown
  /** A made-up result. */
  output?: unknown
}

/** The step that is done again, and what is different about it. */
export interface ForkPoint {
  span: Span
  message?: string
  arguments?: Record<string, unknown>
  standIn?: StandIn
}

const invalid = (message: string) => new BatonError('invalid-fork', message)

/** An approval and a delegated agent are part of their call. Another task starts its whole invocation again. */
function stepOf(state: RunState, span: Span, hasInput: boolean): Span {
  const parent = state.spans.get(span.parentId ?? '')
  if (parent?.kind === 'tool') return parent
  if (hasInput && span.kind === 'model' && parent) return stepOf(state, parent, true)
  return hasInput && span.kind === 'agent' && span.handedBy ? stepOf(state, originOf(state, span), true) : span
}

function taskOf(input: unknown): string {
  if (typeof input === 'string' && input.trim()) return input
  throw invalid("An agent's input is its task, which must be text and cannot be empty.")
}

export function forkPoint(state: RunState, { spanId, input, output }: ForkRequest): ForkPoint {
  const chosen = state.spans.get(spanId)
  if (!chosen) throw new BatonError('span-not-found', `The run has no span "${spanId}". Its trace lists the ids.`)
  if (input !== undefined && output !== undefined) throw invalid('Give another input or a made-up output, not both.')
  const span = stepOf(state, chosen, input !== undefined)
  if (output !== undefined) {
    if (span.kind === 'model' && span.purpose) throw invalid('A summary cannot be made up. Run it again instead.')
    return { span, standIn: { spanId: span.id, output } }
  }
  // A stage that an earlier fork gave another task keeps it, as a call keeps its arguments.
  if (input === undefined) return { span, standIn: state.standIns.find((one) => one.spanId === span.id && one.task) }
  if (span.kind === 'agent' && span.forEach) {
    throw invalid('A For each stage has a task for each item. Fork from an item, or change the stage in the draft.')
  }
  if (span.kind !== 'tool') {
    const task = taskOf(input)
    return span.parentId === null ? { span, message: task } : { span, standIn: { spanId: span.id, task } }
  }
  if (placeOfCall(span.id)?.iteration === 0) {
    throw invalid(`${span.name} is a before step, whose inputs are all bound. Change them in the draft.`)
  }
  if (typeof input === 'string' && span.inputs?.task !== undefined) {
    throw invalid(`The task of ${span.name} is bound. Change it in the draft.`)
  }
  if (isRecord(input)) return { span, arguments: input }
  const delegates =
    span.childIds.some((id) => spanOfKind(state, 'agent', id)) || (isRecord(span.arguments) && 'task' in span.arguments)
  if (!delegates) throw invalid(`The input of ${span.name} is its arguments, which must be an object.`)
  const files = isRecord(span.arguments) ? span.arguments.files : undefined
  return { span, arguments: { task: taskOf(input), ...(files !== undefined && { files }) } }
}

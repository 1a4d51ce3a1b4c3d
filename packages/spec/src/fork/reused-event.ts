import type { NewEvent } from '../run/events.ts'
import { noUsage } from '../run/usage.ts'
import type { DraftView } from './draft-view.ts'
import type { Redone } from './steps-to-redo.ts'

const ENDINGS: NewEvent['type'][] = [
  'agent.completed',
  'agent.failed',
  'tool.files',
  'tool.completed',
  'tool.failed',
  'guardrail.checked',
]

/** The run that made a model call has paid for it. */
function unpaid(event: NewEvent): NewEvent {
  if (event.type === 'model.completed') return { ...event, usage: noUsage(), estimatedTokens: undefined }
  if (event.type === 'guardrail.checked') return { ...event, paid: undefined }
  return event.type === 'model.retried' && event.usage ? { ...event, usage: noUsage() } : event
}

/** An event of the original as a fork or a retry has it in its log, if it has it at all. */
export function reusedEvent(event: NewEvent, { dropped, reopened }: Redone, draft: DraftView): NewEvent | undefined {
  if (event.spanId === null) return ['run.recalled', 'run.remembered'].includes(event.type) ? event : undefined
  const goesOn = reopened.has(event.spanId)
  if (dropped.has(event.spanId) || (goesOn && ENDINGS.includes(event.type))) return undefined
  return unpaid(draft.updated(event, goesOn))
}

import { isWithin, lineage, nearestAgent, type RunState, type Span, textOf, titleOf } from '@baton/spec'
import { formatDuration } from '../../base/format/run-figures.ts'
import { type ActivityMap, activityOf } from '../activity/run-activity.ts'
import { verdictOf } from '../approvals/verdict-of.ts'
import { outcomeOf } from '../spans/outcome-of.ts'
import { inOneLine, type Previews } from '../spans/preview-of.ts'
import { stageNumberOf } from '../spans/span-place.ts'
import { isAnswer } from '../spans/span-title.ts'

/*
 * A playback has a frame for each span, at the moment when that started, and a last one for the run's end.
 * `spans` are in the order in which they started.
 */

const SHORTEST_MS = 1200
const LONGEST_MS = 2500
/** For a step that the viewer has seen this many times before. */
const REPEAT = { after: 3, ms: 350 }

/** How long each frame stays: as long as it took, but neither too short to read nor as long as a wait. */
export function frameLengthsMs(state: RunState, spans: Span[]): number[] {
  const seen = new Map<string, number>()
  return spans.map((span, index) => {
    const step = `${nearestAgent(state, span.id)?.agentId} ${span.kind} ${span.name}`
    const times = seen.get(step) ?? 0
    seen.set(step, times + 1)
    if (span.status === 'failed' || span.kind === 'approval') return LONGEST_MS
    if (times >= REPEAT.after && index < spans.length - 1) return REPEAT.ms
    const tookMs =
      Date.parse(spans[index + 1]?.startedAt ?? span.endedAt ?? span.startedAt) - Date.parse(span.startedAt)
    return Math.max(SHORTEST_MS, Math.min(LONGEST_MS, tookMs))
  })
}

/** What was lit on the canvas in a frame. */
export function activityAt(state: RunState, spans: Span[], index: number): ActivityMap | undefined {
  const current = spans[index]
  if (!current) return undefined
  const started = spans.slice(0, index + 1)
  const open = started.filter(
    ({ id, endedAt }) => endedAt === undefined || endedAt > current.startedAt || isWithin(current.id, id),
  )
  const startedSet = new Set(started)
  const waiting = new Set(current.kind === 'approval' ? lineage(state, current.id) : [])
  return activityOf(state, {
    open,
    hasStarted: (span) => startedSet.has(span),
    isWaiting: (span) => span.kind === 'approval' || waiting.has(span),
  })
}

export interface Caption {
  text: string
  /** A user's or a model's words. */
  quote?: string
  isFailure?: boolean
}

function agentCaption(state: RunState, agent: Extract<Span, { kind: 'agent' }>, previewOf: Previews): Caption {
  const title = titleOf(agent)
  const call = state.spans.get(agent.parentId ?? '')
  if (!call) return { text: `${title} gets the message`, quote: inOneLine(agent.task) }
  if (agent.handedBy) return { text: `${title} takes over` }
  if (agent.item) return { text: `${title} takes item ${agent.item.number}`, quote: agent.item.label }
  if (call.kind === 'tool') return { text: `${title} takes the task`, quote: previewOf(call) }
  return { text: `${title} begins stage ${stageNumberOf(agent)}` }
}

const ENDINGS: Partial<Record<RunState['status'], string>> = {
  completed: 'The run is complete',
  failed: 'The run failed',
  cancelled: 'The run was stopped',
}

/** What happens in a span's frame, or with none in the last. */
export function captionOf(state: RunState, span: Span | undefined, previewOf: Previews): Caption {
  if (!span) return { text: ENDINGS[state.status] ?? '', quote: state.error?.message, isFailure: !!state.error }
  if (span.kind === 'agent') return agentCaption(state, span, previewOf)
  const agent = titleOf(nearestAgent(state, span.id) ?? span)
  const failure = outcomeOf(state, span) === 'failed' && { quote: span.error?.message, isFailure: true }
  switch (span.kind) {
    case 'model':
      if (failure) return { text: `The model of ${agent} fails`, ...failure }
      if (span.purpose) return { text: `${agent} summarizes its memory` }
      return { text: `${agent} ${isAnswer(span) ? 'answers' : 'thinks'}`, quote: inOneLine(textOf(span.message)) }
    case 'tool': {
      const text = `${agent} uses “${titleOf(span)}”`
      // A specialist's failure has a frame of its own, further on.
      const isOwn = !span.childIds.some((id) => state.spans.get(id)?.kind === 'agent')
      return failure && isOwn ? { text: `${text}, which fails`, ...failure } : { text, quote: previewOf(span) }
    }
    case 'approval': {
      const { label, by, reason } = verdictOf(span)
      const wait = formatDuration(Date.parse(span.endedAt ?? span.startedAt) - Date.parse(span.startedAt))
      return {
        text: `${agent} asks for approval. ${label}${by ? ` by ${by}` : ''} after ${wait}`,
        quote: reason ?? span.summary,
      }
    }
  }
}

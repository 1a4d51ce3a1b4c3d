import { type AgentSpan, itemsOf, lineage, type RunState, type Span, type ToolSpan } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { formatNumber } from '../../base/format/run-figures.ts'
import type { Pause } from '../feed/run-log.ts'
import { outcomeOf, type SpanOutcome } from './outcome-of.ts'
import { beforeIndexOf } from './span-place.ts'
import { spanTime } from './span-time.ts'

const MIN_CALLS = 3
const SUFFIX = '-all'

/** Calls of one tool that an agent made side by side, or one after the other. */
export interface CallGroup {
  kind: 'group'
  id: string
  calls: [ToolSpan, ...ToolSpan[]]
  /** The calls, and the model calls between them. */
  members: Span[]
}

/** The id of a group's first call. Any other id is returned as it is. */
export const firstCallId = (id: string): string => (id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : id)

/** The spans right below one, with each group in the place of its first call. */
export function groupedChildren(state: RunState, parent: Span): (Span | CallGroup)[] {
  if (parent.kind === 'agent' && parent.forEach) return itemsOf(state, parent)
  const children = parent.childIds.flatMap((id) => state.spans.get(id) ?? [])
  if (children.length < MIN_CALLS) return children
  const groups = new Map<Span, CallGroup>()
  /** The groups of the latest response, by their tool. */
  let open = new Map<string, CallGroup>()
  for (const [index, span] of children.entries()) {
    if (span.kind === 'tool' && beforeIndexOf(span) === undefined) {
      const known = open.get(span.name)
      known?.calls.push(span)
      const group = known ?? { kind: 'group', id: span.id + SUFFIX, calls: [span], members: [] }
      group.members.push(span)
      open.set(span.name, group)
      groups.set(span, group)
      continue
    }
    // A group goes on across a model call that only called its tool again, and had no trouble of its own.
    const next = children[index + 1]
    const isSmooth = span.kind === 'model' && span.retries.length === 0 && !span.passedOver
    const group = isSmooth && next?.kind === 'tool' && open.size === 1 ? open.get(next.name) : undefined
    if (group) {
      group.members.push(span)
      groups.set(span, group)
    } else {
      open = new Map()
    }
  }
  return children.flatMap((span): Span | CallGroup | [] => {
    const group = groups.get(span)
    if (!group || group.calls.length < MIN_CALLS) return span
    return group.calls[0] === span ? group : []
  })
}

/** The group that a span is a member of, or that has this id. */
export function groupAt(state: RunState, id: string): CallGroup | undefined {
  const span = state.spans.get(firstCallId(id))
  const parent = state.spans.get(span?.parentId ?? '')
  if (!span || !parent) return undefined
  return groupedChildren(state, parent).find(
    (child): child is CallGroup => child.kind === 'group' && child.members.includes(span),
  )
}

/** The spans below which something has failed, and those below which a person is awaited. */
export interface Trouble {
  failed: Set<Span>
  waiting: Set<Span>
}

export function troubleIn(state: RunState): Trouble {
  const trouble: Trouble = { failed: new Set(), waiting: new Set() }
  for (const span of state.spans.values()) {
    const isAwaited = span.kind === 'approval' && !span.endedAt
    if (!isAwaited && (span.status !== 'failed' || outcomeOf(state, span) === 'rejected')) continue
    const marked = isAwaited ? trouble.waiting : trouble.failed
    for (const above of lineage(state, span.id)) {
      if (marked.has(above)) break
      marked.add(above)
    }
  }
  return trouble
}

export interface GroupProgress {
  outcome: SpanOutcome
  /** "22 of 30", until all have ended. */
  progress?: string
  /** "2 failed", and whatever else did not simply complete. */
  setbacks: { text: string; isFailure: boolean }[]
}

export function progressOf(state: RunState, { calls }: { calls: Span[] }, trouble: Trouble): GroupProgress {
  const outcomes = calls.map((call) => (trouble.waiting.has(call) ? 'waiting' : outcomeOf(state, call)))
  const count = (outcome: SpanOutcome) => outcomes.filter((other) => other === outcome).length
  const ended = calls.filter(({ endedAt }) => endedAt).length
  const survived = calls.filter((call) => call.status !== 'failed' && trouble.failed.has(call)).length
  const setbacks: [count: number, text: string, isFailure: boolean][] = [
    [count('failed'), `${count('failed')} failed`, true],
    [survived, `${survived} with a failed step`, true],
    [count('unknown'), countOf(count('unknown'), 'unknown outcome'), true],
    [count('waiting'), `${count('waiting')} waiting`, false],
    [count('rejected'), `${count('rejected')} rejected`, false],
    [count('cancelled'), `${count('cancelled')} stopped`, false],
  ]
  const worst = (['running', 'waiting', 'failed', 'unknown', 'cancelled', 'completed'] as const).find(count)
  return {
    outcome: worst ?? 'rejected',
    progress: ended < calls.length ? `${ended} of ${calls.length}` : undefined,
    setbacks: setbacks.flatMap(([count, text, isFailure]) => (count > 0 ? { text, isFailure } : [])),
  }
}

/** The same for the items of a For each stage, whose "28 of 30" stays once it has ended, and then counts the answers. */
export function stageProgress(state: RunState, stage: AgentSpan, trouble: Trouble): Required<GroupProgress> {
  const items = itemsOf(state, stage)
  const { outcome, setbacks } = progressOf(state, { calls: items }, trouble)
  const done = stage.endedAt ? items.filter(({ status }) => status === 'completed').length : (stage.endedItems ?? 0)
  return {
    outcome: stage.status === 'completed' && outcome === 'failed' ? outcome : stage.status,
    progress: `${formatNumber(done)} of ${formatNumber(stage.forEach?.count ?? 0)}`,
    setbacks,
  }
}

/** From the start of a group's first call to the end of its last. */
export function groupTimes({ calls }: CallGroup): Pick<Span, 'startedAt' | 'endedAt'> {
  const ends = calls.map(({ endedAt }) => endedAt)
  return { startedAt: calls[0].startedAt, endedAt: ends.includes(undefined) ? undefined : ends.sort().at(-1) }
}

export const groupDurationMs = (group: CallGroup, pauses: readonly Pause[], nowMs: number): number =>
  spanTime(groupTimes(group), pauses, nowMs).workMs

import { expressionsOf } from '../conditions/expressions-of.ts'
import { nodesOf, referencesOf } from '../conditions/references.ts'
import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf, ownerOf } from '../document/resolve-agent.ts'
import { templatesOf } from '../document/templates-of.ts'
import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import type { NewEvent } from '../run/events.ts'
import { type AgentSpan, memoKey, type RunState, type Span, spanOfKind, type ToolSpan } from '../run/run-state.ts'
import { approvalSpanId, beforeSpanId, numberOfStage, placeOfCall } from '../run/span-ids.ts'
import { toolKind } from '../tools/tool-kinds.ts'

/** A variable, a memory or a memo by its id, or a context by its identity, at a place in the log. */
export interface Access {
  key: string | object
  at: number
  /** Read after the steps below it, which therefore do not depend on it. */
  isLate?: true
}

interface Reads {
  variables: string[]
  readsContext: boolean
}

type Reader = Reads & { path: Path }

/** A `before` step that did not run, and so has no span. */
interface Skip {
  id: string
  at: number
  reads: Access[]
}

const late = (access: Access): Access => ({ ...access, isLate: true })

function readsOfExpression(project: Project, text: string): Reads {
  const uses = (scope: string) => nodesOf(text).filter(({ op, args }) => op === 'id' && args === scope).length
  const named = referencesOf(text).flatMap(({ scope, name }) => (scope === 'vars' ? name : []))
  // Such as `vars[args.key]`, which may read any of them.
  const variables = uses('vars') > named.length ? Object.keys(project.variables ?? {}) : named
  return { variables, readsContext: uses('context') > 0 }
}

function readersByOwner(project: Project): Map<string, Reader[]> {
  const readers = new Map<string, Reader[]>()
  const add = (reader: Reader) => {
    const owner = reader.path.slice(0, 2).join('.')
    readers.set(owner, [...(readers.get(owner) ?? []), reader])
  }
  for (const { path, text } of expressionsOf(project)) add({ path, ...readsOfExpression(project, text) })
  for (const { path, text } of templatesOf(project))
    add({ path, variables: findPlaceholders(text, 'vars'), readsContext: false })
  return readers
}

/** What each step of a run read and wrote, from its log and the document that it ran on. */
export class DataFlow {
  private readonly starts = new Map<string, number>()
  private readonly ends = new Map<string, number>()
  private readonly skips = new Map<string, Skip[]>()
  private readonly readers: Map<string, Reader[]>

  constructor(
    private readonly project: Project,
    private readonly state: RunState,
    events: NewEvent[],
  ) {
    this.readers = readersByOwner(project)
    for (const [at, event] of events.entries()) {
      const { spanId } = event
      if (spanId === null) continue
      if (!this.starts.has(spanId)) this.starts.set(spanId, at)
      this.ends.set(spanId, at)
      if (event.type !== 'agent.skipped') continue
      const reads = this.accesses(state.spans.get(spanId) as AgentSpan, at, readsOfExpression(project, event.when))
      this.skips.set(spanId, [...this.skipsOf(spanId), { id: beforeSpanId(spanId, event.index), at, reads }])
    }
  }

  startOf = (spanId: string): number => this.starts.get(spanId) ?? 0

  endOf = (spanId: string): number => this.ends.get(spanId) ?? 0

  skipsOf = (spanId: string): Skip[] => this.skips.get(spanId) ?? []

  /** An invocation that failed wrote no turn, but may write one when it runs again. */
  writesOf(span: Span): Access[] {
    if (span.kind === 'agent') return span.memory ? [{ key: `memory ${span.agentId}`, at: this.startOf(span.id) }] : []
    const agent = spanOfKind(this.state, 'agent', span.parentId)
    if (span.kind !== 'tool' || !agent) return []
    const keys = [
      ...(span.variables ?? []).map(({ id }) => `variable ${id}`),
      ...(span.writes?.context ? [agent.context] : []),
      ...(span.writes?.memo === undefined ? [] : [`memo ${memoKey(agent, span)}`]),
    ]
    return keys.map((key) => ({ key, at: this.endOf(span.id) }))
  }

  readsOf(span: Span): Access[] {
    const agent = spanOfKind(this.state, 'agent', span.parentId)
    if (span.kind === 'agent') {
      // An item reads the variables as they were when its stage began, so that is the stage's own reading.
      const stage = numberOfStage(span.id)
      const task = agent && stage ? this.readOfStep(agent, span, 'stages', stage - 1) : []
      return [...this.writesOf(span), ...task]
    }
    if (!agent) return []
    if (span.kind === 'tool') return this.readsOfCall(agent, span)
    return this.read(
      agent,
      this.startOf(span.id),
      (path) => path[2] === 'instructions' || path.at(-1) === 'availableWhen',
    )
  }

  private readsOfCall(agent: AgentSpan, call: ToolSpan): Access[] {
    const name = call.memberOf ?? call.name
    const tool = own(behaviourOf(this.project, agent.name)?.tools, name)
    const begun = Math.max(this.startOf(call.id), this.endOf(approvalSpanId(call.id)))
    const isOwn = (path: Path) => path[2] === 'tools' && path[3] === name
    const isSet = (path: Path) => path.at(-2) === 'set'
    const place = placeOfCall(call.id)
    return [
      ...(place?.iteration === 0 ? this.readOfStep(agent, call, 'before', place.index) : []),
      { key: `memo ${memoKey(agent, call)}`, at: begun },
      ...(tool && toolKind(tool).readsContext ? [{ key: agent.context, at: begun }] : []),
      ...this.read(agent, begun, (path) => isOwn(path) && !isSet(path)),
      ...this.read(agent, this.endOf(call.id), (path) => !call.error && isOwn(path) && isSet(path)).map(late),
    ]
  }

  /** What a stage's task, or a `before` step's condition, read as that step began. */
  private readOfStep(agent: AgentSpan, step: Span, list: 'stages' | 'before', index: number): Access[] {
    return this.read(agent, this.startOf(step.id), (path) => path[2] === list && path[3] === index)
  }

  private read(agent: AgentSpan, at: number, isAt: (path: Path) => boolean): Access[] {
    const { section, name } = ownerOf(this.project, agent.name)
    return (this.readers.get(`${section}.${name}`) ?? [])
      .filter(({ path }) => isAt(path))
      .flatMap((reader) => this.accesses(agent, at, reader))
  }

  private accesses(agent: AgentSpan, at: number, { variables, readsContext }: Reads): Access[] {
    const keys = variables.map((name) => `variable ${own(this.project.variables, name)?.id ?? name}`)
    return [...keys, ...(readsContext ? [agent.context] : [])].map((key) => ({ key, at }))
  }
}

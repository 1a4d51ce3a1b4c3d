import { expressionsOf } from '../conditions/expressions-of.ts'
import { nodesOf, referencesOf } from '../conditions/references.ts'
import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf, ownerOf } from '../document/resolve-agent.ts'
import { templatesOf } from '../document/templates-of.ts'
import { own } from '../own.ts'
import type { Path } from '../problem.ts'
import type { NewEvent } from '../run/events.ts'
import {
  type AgentSpan,
  memoKey,
  modelCallsOf,
  type RunState,
  type Span,
  spanOfKind,
  type ToolSpan,
} from '../run/run-state.ts'
import { approvalSpanId } from '../run/span-ids.ts'
import { toolKind } from '../tools/index.ts'

/** A variable, a memory or a memo by its name, or a context by its identity, at a place in the log. */
export interface Access {
  key: string | object
  at: number
  /** Read after the steps below it, and so read again if it is reopened. */
  isLate?: true
}

interface Reader {
  path: Path
  variables: string[]
  readsContext: boolean
}

const late = (access: Access): Access => ({ ...access, isLate: true })

function readersByOwner(project: Project): Map<string, Reader[]> {
  const readers = new Map<string, Reader[]>()
  const add = (reader: Reader) => {
    const owner = reader.path.slice(0, 2).join('.')
    readers.set(owner, [...(readers.get(owner) ?? []), reader])
  }
  for (const { path, text } of expressionsOf(project)) {
    const variables = referencesOf(text).flatMap(({ scope, name }) => (scope === 'vars' ? name : []))
    add({ path, variables, readsContext: nodesOf(text).some(({ op, args }) => op === 'id' && args === 'context') })
  }
  for (const { path, text } of templatesOf(project))
    add({ path, variables: findPlaceholders(text, 'vars'), readsContext: false })
  return readers
}

/** What each step of a run read and wrote, from its log and the document that it ran on. */
export class DataFlow {
  private readonly starts = new Map<string, number>()
  private readonly ends = new Map<string, number>()
  private readonly readers: Map<string, Reader[]>

  constructor(
    private readonly project: Project,
    private readonly state: RunState,
    events: NewEvent[],
  ) {
    this.readers = readersByOwner(project)
    for (const [at, { spanId }] of events.entries()) {
      if (spanId === null) continue
      if (!this.starts.has(spanId)) this.starts.set(spanId, at)
      this.ends.set(spanId, at)
    }
  }

  startOf = (spanId: string): number => this.starts.get(spanId) ?? 0

  /** An invocation that failed wrote no turn, but may write one when it runs again. */
  writesOf(span: Span): Access[] {
    if (span.kind === 'agent') return span.memory ? [{ key: `memory ${span.agentId}`, at: this.startOf(span.id) }] : []
    const agent = spanOfKind(this.state, 'agent', span.parentId)
    if (span.kind !== 'tool' || !agent) return []
    const keys = [
      ...(span.variables ?? []).map(({ name }) => `variable ${name}`),
      ...(span.writes?.context ? [agent.context] : []),
      ...(span.writes?.memo === undefined ? [] : [`memo ${memoKey(agent, span)}`]),
    ]
    return keys.map((key) => ({ key, at: this.endOf(span.id) }))
  }

  readsOf(span: Span): Access[] {
    if (span.kind === 'agent') {
      const [firstCall] = modelCallsOf(this.state, span)
      const at = firstCall ? this.startOf(firstCall.id) : this.endOf(span.id)
      return [
        ...this.writesOf(span),
        ...this.read(span, at, ([, , key]) => key === 'before' || key === 'stages').map(late),
      ]
    }
    const agent = spanOfKind(this.state, 'agent', span.parentId)
    if (!agent) return []
    if (span.kind === 'tool') return this.readsOfCall(agent, span)
    return this.read(
      agent,
      this.startOf(span.id),
      (path) => path[2] === 'instructions' || path.at(-1) === 'availableWhen',
    )
  }

  private endOf = (spanId: string): number => this.ends.get(spanId) ?? 0

  private readsOfCall(agent: AgentSpan, call: ToolSpan): Access[] {
    const name = call.memberOf ?? call.name
    const tool = own(behaviourOf(this.project, agent.name)?.tools, name)
    const begun = Math.max(this.startOf(call.id), this.endOf(approvalSpanId(call.id)))
    const isOwn = (path: Path) => path[2] === 'tools' && path[3] === name
    return [
      { key: `memo ${memoKey(agent, call)}`, at: begun },
      ...(tool && toolKind(tool).readsContext ? [{ key: agent.context, at: begun }] : []),
      ...this.read(agent, begun, (path) => isOwn(path) && path.at(-2) !== 'set'),
      ...this.read(agent, this.endOf(call.id), (path) => isOwn(path) && path.at(-2) === 'set').map(late),
    ]
  }

  private read(agent: AgentSpan, at: number, isAt: (path: Path) => boolean): Access[] {
    const { section, name } = ownerOf(this.project, agent.name)
    return (this.readers.get(`${section}.${name}`) ?? [])
      .filter(({ path }) => isAt(path))
      .flatMap(({ variables, readsContext }) => [
        ...variables.map((variable) => `variable ${variable}`),
        ...(readsContext ? [agent.context] : []),
      ])
      .map((key) => ({ key, at }))
  }
}

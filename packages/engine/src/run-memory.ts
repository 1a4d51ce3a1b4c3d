import {
  type AgentSpan,
  filesOf,
  hasEnded,
  lineage,
  type MemorySettings,
  parentSpanId,
  type RunFile,
  type RunState,
  type Turn,
  textOf,
  withVariables,
} from '@baton/spec'
import type { Journal } from './journal.ts'
import type { Memory } from './ports.ts'

/** How far back one summary call reaches. More is behind only if summaries failed, or were turned on late. */
const MAX_OVERFLOW_TURNS = 20

type Recollection = Pick<AgentSpan, 'memory' | 'summary' | 'overflowTurns'>

/** A conversation's memory as one run uses it. Invocations of an agent that has memory take turns. */
export class RunMemory {
  /** The span that last claimed each agent, by the agent's id. */
  private readonly holders = new Map<string, string>()
  private readonly recalled = new Map<string, Turn[]>()

  constructor(
    private readonly state: RunState,
    private readonly journal: Journal,
    private readonly memory: Memory,
  ) {
    for (const span of state.open) if (span.kind === 'agent' && span.memory) this.holders.set(span.agentId, span.id)
  }

  /** Puts what earlier runs left into the log, before anything has started that could change it. */
  async recallConversation(): Promise<void> {
    const { spans, given } = this.state
    if (spans.size > 0) return
    const left = await this.memory.state()
    if (given.length > 0) {
      this.journal.record('run.recalled', null, { conversation: withVariables(left ?? this.state.conversation, given) })
    } else if (left) this.journal.record('run.recalled', null, { conversation: left })
  }

  /** False while another invocation has the agent. A claim lasts across approvals, until its span has ended. */
  claim(agentId: string, spanId: string): boolean {
    const holder = this.holders.get(agentId)
    if (holder !== undefined && holder !== spanId && !this.isOver(holder)) return false
    this.holders.set(agentId, spanId)
    return true
  }

  /** Chooses what a new invocation starts from. */
  async recall(agentId: string, spanId: string, settings: Required<MemorySettings>): Promise<Recollection> {
    // A sub-agent's previous turn may still be on its way to the log. The top agent's is from an earlier run.
    if (parentSpanId(spanId) !== null) await this.journal.stored()
    const summarizes = settings.overflow === 'summarize'
    const [latest, summary] = await Promise.all([
      this.memory.latest(agentId, settings.turns + (summarizes ? MAX_OVERFLOW_TURNS : 0)),
      summarizes ? this.memory.summary(agentId) : undefined,
    ])
    const turns = latest.turns.slice(-Math.max(settings.turns, latest.total - (summary?.through ?? 0)))
    this.recalled.set(spanId, turns)
    return {
      memory: { from: latest.total - turns.length + 1, to: latest.total },
      summary: summary?.text,
      overflowTurns: turns.length > settings.turns ? turns.length - settings.turns : undefined,
    }
  }

  /** The files in the turns that `recall` chose for a span. */
  filesOf(spanId: string): RunFile[] {
    return (this.recalled.get(spanId) ?? []).flat().flatMap(filesOf)
  }

  /** Whether a message in the turns that `recall` chose for a span, from `first` on, begins with this text. */
  holds(spanId: string, text: string, first = 0): boolean {
    const messages = (this.recalled.get(spanId) ?? []).slice(first).flat()
    return messages.some((message) => message.role === 'user' && textOf(message).startsWith(text))
  }

  async turnsOf(span: AgentSpan): Promise<Turn[]> {
    if (!span.memory) return []
    const turns = this.recalled.get(span.id) ?? (await this.memory.read(span.agentId, span.memory))
    this.recalled.set(span.id, turns)
    return turns
  }

  /** The number of the turn before an invocation's own. A retry of failed items reopens one that has written a turn already. */
  async lastTurn({ agentId, memory }: AgentSpan): Promise<number> {
    if (!this.state.retryOf?.renewed) return memory?.to ?? 0
    await this.journal.stored()
    return (await this.memory.latest(agentId, 1)).total
  }

  private isOver(spanId: string): boolean {
    // A span is claimed before it starts, and its tool call can time out in between.
    const [nearest] = lineage(this.state, this.state.spans.has(spanId) ? spanId : parentSpanId(spanId))
    return nearest !== undefined && hasEnded(nearest.status)
  }
}

import { randomUUID } from 'node:crypto'
import {
  applyEvent,
  type ConversationState,
  type Decision,
  foldEvents,
  givenVariables,
  hasEnded,
  type NewEvent,
  newEvent,
  type Run,
  type RunFile,
  type RunState,
  type Turn,
  toRun,
} from '@baton/spec'
import { decisionEvent } from './decision-event.ts'
import { type Execution, executeRun, type RunInputs } from './execute-run.ts'
import { guardInput } from './guardrails/guard-input.ts'
import { InMemoryFiles } from './in-memory-files.ts'
import type { Memory, RunLog, Summary } from './ports.ts'

type Values = Record<string, unknown>

export type Surroundings = Pick<RunInputs, 'project' | 'resolveModel' | 'tools' | 'onDelta' | 'earlierSteps'> & {
  /** Hears of each event of a run after the first, once the run's `state` has it. */
  onEvent?(event: NewEvent): void
}

/** A run that lives in this process. */
export interface InMemoryRun {
  events: NewEvent[]
  /** The fold of `events`, kept up to date. */
  state: RunState
  /** Goes on until the run ends or waits. Aborting `signal` cancels it. */
  advance(signal?: AbortSignal): Promise<Run>
  /** Takes effect at once in a run that is at work, and otherwise at the next `advance`. */
  decide(approvalId: string, decision: Decision): void
}

/** A conversation whose logs and memory are kept in this process, for running a project without a database. */
export class InMemoryConversation implements Memory {
  readonly id = randomUUID()
  readonly files = new InMemoryFiles()
  private readonly turns = new Map<string, Turn[]>()
  private readonly summaries = new Map<string, Summary>()
  private carried: ConversationState | undefined

  /** Without `surroundings`, each run brings its own. */
  constructor(private readonly surroundings?: Surroundings) {}

  async latest(agentId: string, limit: number) {
    const turns = this.turns.get(agentId) ?? []
    return { turns: turns.slice(-limit), total: turns.length }
  }

  async read(agentId: string, { from, to }: { from: number; to: number }) {
    return this.turns.get(agentId)?.slice(from - 1, to) ?? []
  }

  async summary(agentId: string) {
    return this.summaries.get(agentId)
  }

  async state() {
    return this.carried
  }

  /** A log that adds to `stored`, and to this conversation. */
  logTo(stored: { push(event: NewEvent): void }): RunLog {
    return {
      append: async ({ events, turns, conversation }) => {
        for (const event of events) stored.push(event)
        this.carried = conversation ?? this.carried
        for (const { agentId, messages, summary } of turns) {
          this.turns.set(agentId, [...(this.turns.get(agentId) ?? []), messages])
          if (summary) this.summaries.set(agentId, summary)
        }
      },
    }
  }

  async createRun(
    request: { agent: string; message: string; attachments?: RunFile[]; context?: Values; variables?: Values },
    surroundings = this.surroundings,
  ): Promise<InMemoryRun> {
    if (!surroundings) throw new Error('Neither the run nor its conversation has surroundings.')
    const ids = { id: randomUUID(), conversationId: this.id }
    const variables = givenVariables(surroundings.project, request.variables)
    const created = await guardInput(surroundings.project, { ...request, variables })
    const events: NewEvent[] = [newEvent('run.created', null, created)]
    const state = foldEvents(events)
    const push = (event: NewEvent) => {
      events.push(event)
      applyEvent(state, event)
      surroundings.onEvent?.(event)
    }
    const log = this.logTo({ push })
    let execution: Execution | undefined
    return {
      events,
      state,
      advance: async (signal = new AbortController().signal) => {
        try {
          execution = executeRun({ ...surroundings, ...ids, events, log, memory: this, files: this.files, signal })
          await execution.done
        } catch (error) {
          if (!signal.aborted) throw error
          if (!hasEnded(state.status)) push(newEvent('run.cancelled', null, {}))
        }
        return toRun(ids, state)
      },
      decide: (approvalId, decision) => {
        const event = decisionEvent(state, approvalId, decision)
        push(event)
        execution?.deliver(event)
      },
    }
  }
}

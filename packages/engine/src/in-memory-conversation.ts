import { randomUUID } from 'node:crypto'
import {
  type ConversationState,
  type Decision,
  foldEvents,
  givenVariables,
  type NewEvent,
  newEvent,
  type Run,
  type Turn,
  toRun,
} from '@baton/spec'
import { decisionEvent } from './decision-event.ts'
import { executeRun, type RunInputs } from './execute-run.ts'
import type { Memory, RunLog, Summary } from './ports.ts'

type Values = Record<string, unknown>

export type Surroundings = Pick<RunInputs, 'project' | 'resolveModel' | 'tools' | 'onDelta'>

/** A run that lives in this process. */
export interface InMemoryRun {
  events: NewEvent[]
  /** Goes on until the run ends or waits. Aborting `signal` cancels it. */
  advance(signal?: AbortSignal): Promise<Run>
  /** Takes effect at the next `advance`. */
  decide(approvalId: string, decision: Decision): void
}

/** A conversation whose logs and memory are kept in this process, for running a project without a database. */
export class InMemoryConversation implements Memory {
  readonly id = randomUUID()
  private readonly turns = new Map<string, Turn[]>()
  private readonly summaries = new Map<string, Summary>()
  private carried: ConversationState | undefined

  constructor(private readonly surroundings: Surroundings) {}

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
  logTo(stored: NewEvent[]): RunLog {
    return {
      append: async ({ events, turns, conversation }) => {
        stored.push(...events)
        this.carried = conversation ?? this.carried
        for (const { agentId, messages, summary } of turns) {
          this.turns.set(agentId, [...(this.turns.get(agentId) ?? []), messages])
          if (summary) this.summaries.set(agentId, summary)
        }
      },
    }
  }

  createRun(request: { agent: string; message: string; context?: Values; variables?: Values }): InMemoryRun {
    const ids = { id: randomUUID(), conversationId: this.id }
    const variables = givenVariables(this.surroundings.project, request.variables)
    const events: NewEvent[] = [newEvent('run.created', null, { ...request, variables })]
    const log = this.logTo(events)
    return {
      events,
      advance: async (signal = new AbortController().signal) => {
        try {
          await executeRun({ ...this.surroundings, id: ids.id, events, log, memory: this, signal }).done
        } catch (error) {
          if (!signal.aborted) throw error
          events.push(newEvent('run.cancelled', null, {}))
        }
        return toRun(ids, foldEvents(events))
      },
      decide: (approvalId, decision) => {
        events.push(decisionEvent(foldEvents(events), approvalId, decision))
      },
    }
  }
}

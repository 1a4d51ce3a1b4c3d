import { randomUUID } from 'node:crypto'
import { guardInput } from '@baton/engine'
import {
  assertRunnable,
  assertSendable,
  carriedState,
  type ForkRequest,
  foldEvents,
  type NewEvent,
  pendingApprovals,
  planFork,
  type RunState,
  readJson,
  sideEffectsOf,
  writeJson,
} from '@baton/spec'
import { sql, type Writer } from '../../platform/database/database.ts'
import type { ProjectService } from '../../workspace/projects/project-service.ts'
import type { Snapshot, SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { keepRememberedFiles } from '../files/conversation-files.ts'
import { assertOfTeam, type RunHead, type RunStore } from '../log/run-store.ts'
import type { RunWriter } from '../log/run-writer.ts'
import type { Placement, RunStarter } from '../runs/run-starter.ts'

/** The number of the last turn that the fork takes along, for each agent that has had more since. */
async function lastTurnsThen({ query }: Writer, run: RunHead, fork: RunState): Promise<Map<string, number>> {
  const later = await query<{ eventJson: string }>(sql`
    SELECT "eventJson" FROM "RunEvent" JOIN "Run" r ON r.id = "runId"
    WHERE "conversationId" = ${run.conversationId} AND position >= ${String(run.position)}::bigint
      AND "eventJson" LIKE '{"type":"agent.started"%'`)
  const last = new Map<string, number>()
  for (const { eventJson } of later) {
    const { agentId, memory } = readJson(eventJson) as NewEvent<'agent.started'>
    if (memory) last.set(agentId, Math.min(memory.to, last.get(agentId) ?? memory.to))
  }
  for (const span of fork.spans.values()) {
    if (span.kind === 'agent' && span.memory && span.status === 'completed') last.set(span.agentId, span.memory.to + 1)
  }
  return last
}

async function copyMemory(tx: Writer, run: RunHead, fork: RunState, conversationId: string): Promise<void> {
  const last = writeJson(Object.fromEntries(await lastTurnsThen(tx, run, fork)))
  await tx.query(sql`
    INSERT INTO "MemoryTurn" ("conversationId", "agentId", number, "messagesJson", "summaryJson")
    SELECT ${conversationId}, "agentId", number, "messagesJson", "summaryJson" FROM "MemoryTurn"
    WHERE "conversationId" = ${run.conversationId} AND number <= coalesce((${last}::text::jsonb ->> "agentId")::int, number)`)
  await tx.query(
    sql`UPDATE "Conversation" SET "stateJson" = ${writeJson(carriedState(fork))} WHERE id = ${conversationId}`,
  )
}

/** So that erasing a customer finds their forks, even once the original is gone. */
const keepCustomer = ({ query }: Writer, run: RunHead, conversationId: string) =>
  query(sql`
    UPDATE "Conversation" SET "customerId" = (
      SELECT coalesce(r."customerId", c."customerId") FROM "Run" r JOIN "Conversation" c ON c.id = "conversationId" WHERE r.id = ${run.id}
    ) WHERE id = ${conversationId}`)

/** A fork on another document than the draft, whose approvals nobody is asked for. */
interface Trial {
  snapshot: Snapshot
  placement: Placement
}

/** Runs on from one step of a run, in a new conversation on the current draft. The original is only read. */
export class ForkService {
  constructor(
    private readonly parts: {
      store: RunStore
      writer: RunWriter
      starter: RunStarter
      projects: ProjectService
      snapshots: SnapshotStore
    },
  ) {}

  /** What a fork would reuse, and what it may do to the outside. */
  async preview(runId: string, request: ForkRequest) {
    const { draft, plan, state } = await this.plan(runId, request)
    return {
      reusedSpanIds: [...state.spans.values()].flatMap(({ id, reused }) => (reused ? id : [])),
      sideEffects: sideEffectsOf(plan, draft.document),
    }
  }

  /** Returns the new run's id. */
  async fork(runId: string, request: ForkRequest, trial?: Trial): Promise<string> {
    const { run, draft, plan, state } = await this.plan(runId, request, trial?.snapshot)
    const placement = trial?.placement ?? { key: randomUUID() }
    const [created, ...reused] = plan.events as [NewEvent<'run.created'>, ...NewEvent[]]
    const events = [await guardInput(draft.document, created), ...reused]
    return this.parts.starter.startFrom(draft, events, placement, async (tx, fork) => {
      await copyMemory(tx, run, state, fork.conversationId)
      await keepCustomer(tx, run, fork.conversationId)
      await keepRememberedFiles(tx.query, fork.conversationId, run.conversationId)
      await this.parts.writer.openApprovals(tx, fork, pendingApprovals(state), { announces: !trial })
    })
  }

  private async plan(runId: string, request: ForkRequest, target?: Snapshot) {
    const { store, projects, snapshots } = this.parts
    for (const key of ['input', 'output'] as const) assertSendable(request[key], key)
    const run = await store.head(runId)
    assertOfTeam(run)
    const draft = target ?? (await snapshots.ofDraft(await projects.head({ id: run.projectId })))
    const plan = planFork(await store.recorded(run), draft.document, request)
    const state = foldEvents(plan.events)
    assertRunnable(draft.document, state.agent)
    return { run, draft, plan, state }
  }
}

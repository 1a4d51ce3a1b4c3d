import {
  applyEvent,
  foldEvents,
  hasEnded,
  newEvent,
  type Run,
  type RunEvent,
  type RunState,
  type RunStatus,
  type Span,
  type TraceSpan,
  type Turn,
  toRun,
  toTraceSpan,
} from '@baton/spec'
import type { Db } from '../../db/database.ts'
import { storedMemory } from '../conversations/stored-memory.ts'
import { followRun } from './follow-run.ts'
import type { RunBus, RunNews } from './run-bus.ts'
import type { RunHead, RunStore } from './run-store.ts'
import { RunLostError } from './run-write.ts'

const MAX_WAIT_MS = 60_000
const PAGE_SIZE = 50

const view = (run: RunHead, state: RunState): Run =>
  toRun({ id: run.id, conversationId: JSON.parse(run.conversation.keyJson) }, state)

/** Reads, follows and cancels runs. Each view of one run is a fold of its log. */
export class RunService {
  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly bus: RunBus,
  ) {}

  async get(id: string): Promise<Run> {
    const run = await this.store.head(id)
    return view(run, foldEvents(await this.store.events(id)))
  }

  /** The run once it has ended or waits for a person; as it stands, if that takes a minute or `signal` aborts. */
  async settled(id: string, signal: AbortSignal): Promise<Run> {
    const run = await this.store.head(id)
    const state = foldEvents([])
    const patience = new AbortController()
    const giveUp = () => patience.abort()
    const timer = setTimeout(giveUp, MAX_WAIT_MS)
    signal.addEventListener('abort', giveUp)
    try {
      for await (const batch of this.batches(run, 0, patience.signal)) {
        for (const news of batch) if (news.type !== 'model.delta') applyEvent(state, news)
        if (state.status === 'waiting' || hasEnded(state.status)) break
      }
    } finally {
      clearTimeout(timer)
    }
    return view(run, state)
  }

  async events(id: string): Promise<RunEvent[]> {
    await this.store.head(id)
    return this.store.events(id)
  }

  /** Rejects for an unknown run before the stream begins. */
  async follow(id: string, afterSeq: number, signal: AbortSignal): Promise<AsyncIterable<RunNews[]>> {
    return this.batches(await this.store.head(id), afterSeq, signal)
  }

  async trace(id: string): Promise<TraceSpan[]> {
    const run = await this.store.head(id)
    const state = foldEvents(await this.store.events(id))
    const spans = [...state.spans.values()]
    const recalled = Object.fromEntries(
      await Promise.all(spans.map(async (span) => [span.id, await this.recall(run, span)])),
    )
    return spans.map((span) => toTraceSpan(state, span, recalled))
  }

  /** The memory that an agent span started from. */
  async recalledTurns(id: string, spanId: string): Promise<Turn[]> {
    const run = await this.store.head(id)
    return this.recall(run, foldEvents(await this.store.events(id)).spans.get(spanId))
  }

  /** Ends the run in its log. Its worker hears of that, and aborts the model calls under way. */
  async cancel(id: string): Promise<Run> {
    const run = await this.store.head(id)
    await this.store
      .write((write) => write.append(run, [newEvent('run.cancelled', null, {})]))
      .catch((error) => {
        const hadEnded = error instanceof RunLostError
        if (!hadEnded) throw error
      })
    return this.get(id)
  }

  /** A page of a project's runs, newest first. */
  async list(projectId: string, cursor: string | undefined) {
    const rows = await this.db.run.findMany({
      where: { projectId, position: cursor ? { lt: BigInt(cursor) } : undefined },
      orderBy: { position: 'desc' },
      take: PAGE_SIZE + 1,
      include: { conversation: { select: { keyJson: true } } },
    })
    const runs = rows.slice(0, PAGE_SIZE).map((row) => ({
      id: row.id,
      conversationId: JSON.parse(row.conversation.keyJson) as string,
      agent: row.agent,
      message: JSON.parse(row.titleJson) as string,
      status: row.status as RunStatus,
      version: row.version,
      usage: { inputTokens: row.inputTokens, outputTokens: row.outputTokens },
      createdAt: row.createdAt.toISOString(),
      endedAt: row.endedAt?.toISOString() ?? null,
    }))
    return { runs, nextCursor: rows.length > PAGE_SIZE ? String(rows[PAGE_SIZE - 1]?.position) : null }
  }

  private batches(run: RunHead, afterSeq: number, signal: AbortSignal) {
    return followRun({ store: this.store, bus: this.bus }, run, { afterSeq, signal })
  }

  private async recall(run: RunHead, span: Span | undefined): Promise<Turn[]> {
    if (span?.kind !== 'agent' || !span.memory) return []
    return storedMemory(this.db, run.conversationId).read(span.agentId, span.memory)
  }
}

import {
  applyEvent,
  foldEvents,
  hasEnded,
  isDelta,
  originOf,
  type Run,
  type RunEvent,
  type RunState,
  readJson,
  type Span,
  spanOfKind,
  type TraceSpan,
  type Turn,
  toRun,
  toTraceSpan,
} from '@baton/spec'
import { type Following, followRun } from '../log/follow-run.ts'
import type { RunBus, RunNews } from '../log/run-bus.ts'
import type { RunHead, RunStore } from '../log/run-store.ts'
import type { RunWriter } from '../log/run-writer.ts'

const MAX_WAIT_MS = 60_000

export interface FoldedRun {
  head: RunHead
  state: RunState
}

const view = ({ head, state }: FoldedRun): Run =>
  toRun({ id: head.id, conversationId: readJson(head.conversation.keyJson) }, state)

/** Reads, follows and cancels runs. Each view of one run is a fold of its log. */
export class RunService {
  private readonly waits = new Set<AbortController>()

  constructor(
    private readonly store: RunStore,
    private readonly writer: RunWriter,
    private readonly bus: RunBus,
  ) {}

  async fold(id: string): Promise<FoldedRun> {
    return { head: await this.store.head(id), state: foldEvents(await this.store.events(id)) }
  }

  async get(id: string): Promise<Run> {
    return view(await this.fold(id))
  }

  /** The run once it has ended or waits for a person; as it stands, if that takes a minute or `signal` aborts. */
  async settle(id: string, signal: AbortSignal): Promise<FoldedRun> {
    const head = await this.store.head(id)
    const state = foldEvents([])
    const wait = new AbortController()
    const giveUp = () => wait.abort()
    const timer = setTimeout(giveUp, signal.aborted ? 0 : MAX_WAIT_MS)
    signal.addEventListener('abort', giveUp)
    this.waits.add(wait)
    try {
      for await (const batch of this.batches(head, { afterSeq: 0, withText: false, signal: wait.signal })) {
        for (const news of batch) if (!isDelta(news)) applyEvent(state, news)
        if (state.status === 'waiting' || hasEnded(state.status)) break
      }
    } finally {
      clearTimeout(timer)
      this.waits.delete(wait)
    }
    // The last events may have been stored just as the wait was given up.
    return wait.signal.aborted ? this.fold(id) : { head, state }
  }

  async settled(id: string, signal: AbortSignal): Promise<Run> {
    return view(await this.settle(id, signal))
  }

  /** Answers everybody who waits for a run with the run as it stands, because the process is stopping. */
  stopWaiting(): void {
    for (const wait of this.waits) wait.abort()
  }

  async events(id: string): Promise<RunEvent[]> {
    await this.store.head(id)
    return this.store.events(id)
  }

  /** Rejects for an unknown run before the stream begins. */
  async follow(id: string, afterSeq: number, signal: AbortSignal): Promise<AsyncIterable<RunNews[]>> {
    return this.batches(await this.store.head(id), { afterSeq, withText: true, signal })
  }

  async trace(id: string): Promise<TraceSpan[]> {
    return this.spansOf(await this.fold(id))
  }

  /** The run and its trace, as of one moment. */
  async export(id: string): Promise<{ run: Run; spans: TraceSpan[] }> {
    const folded = await this.fold(id)
    return { run: view(folded), spans: await this.spansOf(folded) }
  }

  async spansOf({ head, state }: FoldedRun): Promise<TraceSpan[]> {
    const spans = [...state.spans.values()]
    const recalled = Object.fromEntries(
      await Promise.all(spans.map(async (span) => [span.id, await this.recall(head, span)])),
    )
    return spans.map((span) => toTraceSpan(state, span, recalled))
  }

  /** The memory that an agent span's invocation started from. */
  async recalledTurns(id: string, spanId: string): Promise<Turn[]> {
    const { head, state } = await this.fold(id)
    const agent = spanOfKind(state, 'agent', spanId)
    return this.recall(head, agent && originOf(state, agent))
  }

  async cancel(id: string): Promise<Run> {
    await this.writer.cancel(await this.store.head(id))
    return this.get(id)
  }

  private batches(run: RunHead, following: Following) {
    return followRun({ store: this.store, bus: this.bus }, run, following)
  }

  private async recall(run: RunHead, span: Span | undefined): Promise<Turn[]> {
    if (span?.kind !== 'agent' || !span.memory) return []
    return this.store.memory(run.conversationId).read(span.agentId, span.memory)
  }
}

import {
  applyEvent,
  BatonError,
  foldEvents,
  hasEnded,
  isDelta,
  originOf,
  type RecalledTurns,
  type Run,
  type RunEvent,
  type RunState,
  type RunTitles,
  readJson,
  type Span,
  spanOfKind,
  type TraceSpan,
  type Turn,
  toRun,
  toTraceSpan,
} from '@baton/spec'
import { breathe } from '../../platform/database/database.ts'
import { type Following, followRun } from '../log/follow-run.ts'
import type { LogView } from '../log/read-log.ts'
import type { RunBus, RunNews } from '../log/run-bus.ts'
import type { RunHead, RunStore } from '../log/run-store.ts'
import type { RunWriter } from '../log/run-writer.ts'
import { readRating } from '../log/stored-rating.ts'

const MAX_WAIT_MS = 60_000
/** On one run, in one process. A stream of a whole log holds an event of any size for as long as its reader is slow. */
const MAX_STREAMS: Record<LogView, number> = { whole: 20, outline: 100 }

export interface FoldedRun {
  head: RunHead
  state: RunState
}

const view = ({ head, state }: FoldedRun): Run =>
  toRun({ id: head.id, conversationId: readJson(head.conversation.keyJson), rating: readRating(head.rating) }, state)

/** Reads, follows and cancels runs. Each view of one run is a fold of its log. */
export class RunService {
  private readonly waits = new Set<AbortController>()
  private readonly streams = new Map<string, Set<object>>()

  constructor(
    private readonly store: RunStore,
    private readonly writer: RunWriter,
    private readonly bus: RunBus,
  ) {}

  head(id: string): Promise<RunHead> {
    return this.store.head(id)
  }

  async document(id: string) {
    return this.store.document(await this.store.head(id))
  }

  /** Of the log's outline. */
  async fold(id: string): Promise<FoldedRun> {
    return { head: await this.store.head(id), state: foldEvents(await this.store.outline(id)) }
  }

  async foldWhole(id: string, maxBytes?: number): Promise<FoldedRun> {
    return { head: await this.store.head(id), state: foldEvents(await this.store.events(id, 0, maxBytes)) }
  }

  async get(id: string): Promise<Run> {
    return view(await this.fold(id))
  }

  /** The outline once the run has ended or waits for a person; as it stands, if that takes a minute or `signal` aborts. */
  async settle(id: string, signal: AbortSignal): Promise<FoldedRun> {
    const head = await this.store.head(id)
    const state = foldEvents([])
    const wait = new AbortController()
    const giveUp = () => wait.abort()
    const timer = setTimeout(giveUp, signal.aborted ? 0 : MAX_WAIT_MS)
    signal.addEventListener('abort', giveUp)
    this.waits.add(wait)
    try {
      const following = { afterSeq: 0, view: 'outline', withText: false, signal: wait.signal } as const
      for await (const batch of this.batches(head, following)) {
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

  async events(id: string, view: LogView = 'whole'): Promise<RunEvent[]> {
    await this.store.head(id)
    return view === 'whole' ? this.store.events(id) : this.store.outline(id)
  }

  async titles(id: string): Promise<RunTitles> {
    return this.store.titles(await this.store.head(id))
  }

  /** Rejects before the stream begins, for an unknown run or one with too many streams. */
  async follow(id: string, view: LogView, afterSeq: number, signal: AbortSignal): Promise<AsyncIterable<RunNews[]>> {
    const batches = this.batches(await this.store.head(id), { afterSeq, view, withText: true, signal })
    const key = `${id} ${view}`
    const open = this.streams.get(key) ?? new Set()
    if (open.size >= MAX_STREAMS[view]) {
      throw new BatonError(
        'rate-limited',
        `This run has ${open.size} open streams, which is the limit. Close one first.`,
      )
    }
    if (signal.aborted) return batches
    this.streams.set(key, open.add(batches))
    const release = () => open.delete(batches) && open.size === 0 && this.streams.delete(key)
    // A stream that is never read does not reach its `finally`.
    signal.addEventListener('abort', release)
    return (async function* () {
      try {
        yield* batches
      } finally {
        release()
        signal.removeEventListener('abort', release)
      }
    })()
  }

  /** The run and its trace as of one moment, with no model call repeating the request before it. */
  async export(id: string): Promise<{ run: Run; spans: TraceSpan[] }> {
    const folded = await this.foldWhole(id)
    const spans: TraceSpan[] = []
    for await (const span of this.spansOf(folded, { isBrief: true })) spans.push(span)
    return { run: view(folded), spans }
  }

  /** One at a time: each model call has its whole request, so all together grow with the square of the calls. */
  async *spansOf({ head, state }: FoldedRun, { isBrief = false } = {}): AsyncGenerator<TraceSpan> {
    let recalled: RecalledTurns = {}
    for (const span of state.spans.values()) {
      const agent = span.kind === 'model' && spanOfKind(state, 'agent', span.parentId)
      const origin = agent && originOf(state, agent)
      if (origin && !recalled[origin.id]) recalled = { [origin.id]: await this.recall(head, origin) }
      yield toTraceSpan(state, span, recalled, isBrief)
      await breathe()
    }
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

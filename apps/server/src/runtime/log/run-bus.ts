import { EventEmitter } from 'node:events'
import { LiveTexts, type RunEvent, type TextDelta, writeJson } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import type { PeerChannel } from '../../platform/database/peer-channel.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { SessionAddress } from './takeover-row.ts'

export type RunNews = RunEvent | TextDelta

/** Says that another process has added to the log, which must be read to learn what. */
const STORED_ELSEWHERE = { type: 'stored-elsewhere' } as const

export type BusNews = RunNews | typeof STORED_ELSEWHERE

type Notice = { kind: 'stored' | 'watch'; runId: string } | { kind: 'delta'; runId: string; delta: TextDelta }

/** A watch lapses unless it is renewed, so that a process which dies leaves none behind. */
export const WATCH_RENEWAL_MS = 10_000
/** Fits in one notice even if JSON escapes every character. */
const DELTA_CHARS = 1_000

/** Stands in the place of a run's id. A chat may listen before its conversation has a row. */
export const sessionTopic = ({ projectId, channel, caller, keyJson }: SessionAddress): string =>
  sha256(writeJson([projectId, channel, caller, keyJson]))

/** Tells listeners in every process what a run has just stored or streamed. Only the log is sure to be complete. */
export class RunBus {
  private readonly runs = new EventEmitter().setMaxListeners(0)
  /** By run: the text of each model call under way here, for a listener that comes late. */
  private readonly texts = new Map<string, LiveTexts>()
  /** The runs whose text somebody in another process reads. Other runs' text stays in this one. */
  private readonly watched = new LRUCache<string, true>({ max: 10_000, ttl: 3 * WATCH_RENEWAL_MS })

  constructor(private readonly peers: PeerChannel | undefined) {
    peers?.listen((notice) => this.hear(notice as Notice))
  }

  /** To be called once the events have committed. */
  announce(runId: string, events: RunEvent[]): void {
    for (const event of events) {
      if (event.spanId !== null) this.texts.get(runId)?.forget(event.spanId)
      this.runs.emit(runId, event)
    }
    this.tell({ kind: 'stored', runId })
  }

  /** To be called once a takeover, or a line of a person or of Baton, has committed. */
  announceSession(address: SessionAddress): void {
    const topic = sessionTopic(address)
    this.runs.emit(topic, STORED_ELSEWHERE)
    this.tell({ kind: 'stored', runId: topic })
  }

  stream(runId: string, delta: TextDelta): void {
    const texts = this.texts.get(runId) ?? new LiveTexts()
    texts.add(delta)
    this.texts.set(runId, texts)
    this.runs.emit(runId, delta)
    if (this.watched.has(runId)) this.relay(runId, delta)
  }

  /** To be called when this process stops working on a run. */
  forgetText(runId: string): void {
    this.texts.delete(runId)
  }

  /** Returns the function that unsubscribes. */
  subscribe(runId: string, listener: (news: BusNews) => void): () => void {
    this.runs.on(runId, listener)
    return () => this.runs.off(runId, listener)
  }

  /** Asks whichever process has the run for its text. Returns the text so far, if that is this one. */
  watch(runId: string): TextDelta[] {
    this.tell({ kind: 'watch', runId })
    return this.textSoFar(runId)
  }

  private textSoFar(runId: string): TextDelta[] {
    return this.texts.get(runId)?.all() ?? []
  }

  private tell(notice: Notice): void {
    this.peers?.send(notice)
  }

  private relay(runId: string, delta: TextDelta): void {
    for (let start = 0; start < delta.text.length; start += DELTA_CHARS) {
      const piece = { ...delta, offset: delta.offset + start, text: delta.text.slice(start, start + DELTA_CHARS) }
      this.tell({ kind: 'delta', runId, delta: piece })
    }
  }

  private hear(notice: Notice): void {
    switch (notice.kind) {
      case 'stored':
        this.runs.emit(notice.runId, STORED_ELSEWHERE)
        break
      case 'delta':
        this.runs.emit(notice.runId, notice.delta)
        break
      case 'watch':
        this.watched.set(notice.runId, true)
        for (const delta of this.textSoFar(notice.runId)) this.relay(notice.runId, delta)
        break
    }
  }
}

import { hasEnded, type RunEvent, type TextDelta } from '@baton/spec'
import { isRefusal } from '../../base/api/error-message.ts'
import type { RunLog } from './run-log.ts'

export interface StreamHandlers {
  onOpen(): void
  onItem(item: RunEvent | TextDelta): void
  /** The stream is over, for whatever reason. */
  onClose(): void
}

/** What a feed needs of the server and the browser. */
export interface RunSource {
  /** The log so far. */
  read(): Promise<RunLog>
  /** Returns the function that closes the stream. */
  stream(afterSeq: number | undefined, handlers: StreamHandlers): () => void
  isVisible(): boolean
  onNextFrame(callback: () => void): void
}

/** A new object whenever there is something new to draw. */
export interface RunSnapshot {
  /** Undefined until it has been read. */
  log?: RunLog
  /** The log changes in place, so this is what a memo depends on. */
  seq?: number
  /** Why the log could not be read. */
  error?: unknown
  /** The stream broke, and the feed is trying to get it back. */
  interrupted?: boolean
}

const RETRY_DELAYS_MS = [300, 1000, 2000]
const LONGEST_RETRY_MS = 3000

/** Keeps one run's log up to date for as long as anything listens. */
export class RunFeed {
  private log: RunLog | undefined
  private readonly listeners = new Set<() => void>()
  private current: RunSnapshot = {}
  private error: unknown
  private failures = 0
  private reading = false
  private framePending = false
  private closeStream: (() => void) | undefined
  private retryTimer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly source: RunSource) {}

  get isWatched(): boolean {
    return this.listeners.size > 0
  }

  readonly snapshot = (): RunSnapshot => this.current

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    this.sync()
    return () => {
      this.listeners.delete(listener)
      if (!this.isWatched) this.sync()
    }
  }

  /** Reads, connects or disconnects, as the run and the tab now call for. Browsers allow six connections a host. */
  readonly sync = (): void => {
    clearTimeout(this.retryTimer)
    const { log } = this
    if (this.isWatched && !log) void this.read()
    else if (this.isWatched && log && this.source.isVisible() && !hasEnded(log.state.status)) this.connect(log)
    else this.disconnect()
  }

  private async read(): Promise<void> {
    if (this.reading) return
    this.reading = true
    try {
      const log = await this.source.read()
      if (log.seq !== undefined) this.log = log
      this.error = undefined
      this.failures = 0
      if (this.log) this.sync()
    } catch (error) {
      this.error = error
      if (!isRefusal(error)) this.retryLater()
    }
    this.reading = false
    this.publish()
  }

  private connect(log: RunLog): void {
    this.closeStream ??= this.source.stream(log.seq, {
      onOpen: () => {
        this.failures = 0
        this.publish()
      },
      onItem: (item) => {
        log.add(item)
        if (hasEnded(log.state.status)) this.disconnect()
        this.publish()
      },
      onClose: () => {
        if (!this.closeStream) return
        this.disconnect()
        this.retryLater()
        this.publish()
      },
    })
  }

  private disconnect(): void {
    const close = this.closeStream
    this.closeStream = undefined
    close?.()
  }

  private retryLater(): void {
    this.retryTimer = setTimeout(this.sync, RETRY_DELAYS_MS[this.failures++] ?? LONGEST_RETRY_MS)
  }

  private publish(): void {
    if (this.framePending) return
    this.framePending = true
    this.source.onNextFrame(() => {
      this.framePending = false
      const seq = this.log?.seq
      // One break that heals at once is not worth a word.
      this.current = seq === undefined ? { error: this.error } : { log: this.log, seq, interrupted: this.failures > 1 }
      for (const listener of this.listeners) listener()
    })
  }
}

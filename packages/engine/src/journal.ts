import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  applyEvent,
  carriedState,
  type EventFields,
  type EventType,
  hasActed,
  LIMITS,
  type NewEvent,
  newEvent,
  type RunState,
  writeJson,
} from '@baton/spec'
import type { LogBatch, NewTurn, RunLog } from './ports.ts'

const bytesOf = (event: NewEvent) => Buffer.byteLength(writeJson(event))

/**
 * Folds each event into the state at once, and stores the events of one turn of the event loop in one write.
 * The state is therefore a little ahead of the log: await `stored()` before anything that the outside can notice.
 */
export class Journal {
  private batch: LogBatch = { events: [], turns: [] }
  private isScheduled = false
  /** Whether the batch changes what the conversation carries on. */
  private isCarrying = false
  /** Whether the conversation may hold effects, which the end of an invocation or of the run can settle. */
  private hasEffects: boolean
  private writes: Promise<void> = Promise.resolve()
  private bytes: number
  private onFull: (() => void) | undefined

  constructor(
    private readonly state: RunState,
    earlier: NewEvent[],
    private readonly log: RunLog,
    private readonly onWriteError: (error: unknown) => void,
  ) {
    this.bytes = earlier.reduce((sum, event) => sum + bytesOf(event), 0)
    // The try before this one may have left an effect that is not in this log.
    this.hasEffects = state.retryOf !== undefined || state.acted.length > 0
  }

  record<T extends EventType>(type: T, spanId: NewEvent<T>['spanId'], fields: EventFields[T], turn?: NewTurn): void {
    const event = newEvent(type, spanId, fields) as NewEvent
    const before = this.state.conversation
    applyEvent(this.state, event)
    const { batch } = this
    batch.events.push(event)
    if (turn) batch.turns.push(turn)
    const isNew = type !== 'run.recalled' || this.state.given.length > 0
    if (this.changesEffects(event) || (this.state.conversation !== before && isNew)) this.isCarrying = true
    // Nothing acts on it, so it waits for the first step.
    if (type !== 'run.started') this.schedule()
    this.bytes += bytesOf(event)
    if (this.onFull) this.whenFull(this.onFull)
  }

  /** Calls `listener` once the log has passed its limit. The event that took it there is stored all the same. */
  whenFull(listener: () => void): void {
    const isFull = this.bytes > LIMITS.logBytes
    this.onFull = isFull ? undefined : listener
    if (isFull) listener()
  }

  /** Resolves when all that was recorded so far is in the log. After a failed write, nothing more is ever written. */
  stored(): Promise<void> {
    this.schedule()
    return this.writes
  }

  private changesEffects({ type, spanId }: NewEvent): boolean {
    const { state } = this
    if (type === 'agent.completed' || type === 'run.completed') {
      return this.hasEffects || state.conversation.unanswered !== undefined
    }
    const span = state.spans.get(spanId ?? '')
    const isEffect = span?.kind === 'tool' && hasActed(state, span)
    this.hasEffects ||= isEffect
    return isEffect
  }

  private schedule(): void {
    if (this.isScheduled || this.batch.events.length === 0) return
    this.isScheduled = true
    this.writes = this.writes.then(async () => {
      await nextTurn()
      const { batch } = this
      this.batch = { events: [], turns: [] }
      if (this.isCarrying) batch.conversation = carriedState(this.state)
      this.isScheduled = false
      this.isCarrying = false
      await this.log.append(batch)
    })
    this.writes.catch(this.onWriteError)
  }
}

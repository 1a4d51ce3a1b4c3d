import { setImmediate as nextTurn } from 'node:timers/promises'
import { applyEvent, type EventFields, type EventType, type NewEvent, newEvent, type RunState } from '@baton/spec'
import type { LogBatch, NewTurn, RunLog } from './ports.ts'

/**
 * Folds each event into the state at once, and stores the events of one turn of the event loop in one write.
 * The state is therefore a little ahead of the log: await `stored()` before anything that the outside can notice.
 */
export class Journal {
  private batch: LogBatch = { events: [], turns: [] }
  private isScheduled = false
  private writes: Promise<void> = Promise.resolve()

  constructor(
    private readonly state: RunState,
    private readonly log: RunLog,
    private readonly onWriteError: (error: unknown) => void,
  ) {}

  record<T extends EventType>(type: T, spanId: NewEvent<T>['spanId'], fields: EventFields[T], turn?: NewTurn): void {
    const event = newEvent(type, spanId, fields) as NewEvent
    const before = this.state.conversation
    applyEvent(this.state, event)
    const { batch } = this
    batch.events.push(event)
    if (turn) batch.turns.push(turn)
    const isNew = type !== 'run.recalled' || this.state.given.length > 0
    if (this.state.conversation !== before && isNew) batch.conversation = this.state.conversation
    // Nothing acts on it, so it waits for the first step.
    if (type !== 'run.started') this.schedule()
  }

  /** Resolves when all that was recorded so far is in the log. After a failed write, nothing more is ever written. */
  stored(): Promise<void> {
    this.schedule()
    return this.writes
  }

  private schedule(): void {
    if (this.isScheduled || this.batch.events.length === 0) return
    this.isScheduled = true
    this.writes = this.writes.then(async () => {
      await nextTurn()
      const { batch } = this
      this.batch = { events: [], turns: [] }
      this.isScheduled = false
      await this.log.append(batch)
    })
    this.writes.catch(this.onWriteError)
  }
}

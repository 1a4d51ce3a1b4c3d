import { EventEmitter, once } from 'node:events'
import { BatonError } from '@baton/spec'
import { isWithinShare } from '../fair-pool.ts'
import type { McpServer, TIMING } from './mcp-server.ts'
import type { ServerLink } from './server-link.ts'

/** How many sessions of each transport a process keeps open. */
export const MAX_SESSIONS = { http: 500, stdio: 20 }

export interface Line {
  server: McpServer
  link: ServerLink
  /** The project that it is for. */
  owner: string
}

interface Slot extends Line {
  users: number
  idleTimer?: NodeJS.Timeout
}

const takesRoom = ({ users, server }: Slot) => users > 0 || server.hasSession

/** Keeps lines to servers by key, and closes one when it is idle or when another needs its room. */
export class ServerSlots {
  /** The least recently used comes first. */
  private readonly slots = new Map<string, Slot>()
  private readonly closing = new Set<Promise<void>>()
  private readonly events = new EventEmitter().setMaxListeners(0)

  constructor(
    private readonly timing: typeof TIMING,
    private readonly maxSessions: typeof MAX_SESSIONS,
  ) {}

  get(key: string): Readonly<Slot> | undefined {
    return this.slots.get(key)
  }

  /** Does not close what the key had, which must be in nobody's use. */
  set(key: string, { server, link, owner }: Line): Slot {
    clearTimeout(this.slots.get(key)?.idleTimer)
    const slot = { server, link, owner, users: 0 }
    this.rest(key, slot)
    return slot
  }

  /** Lends the key's line to `work`, once there is room for its session. `line` is for a key that has none. */
  async using<T>(key: string, line: Line, signal: AbortSignal, work: (server: McpServer) => Promise<T>): Promise<T> {
    const slot = await this.hold(key, line, signal)
    try {
      return slot.link.mask(await work(slot.server))
    } finally {
      if (--slot.users === 0 && this.slots.get(key) === slot) this.rest(key, slot)
      this.events.emit('released')
    }
  }

  async close(): Promise<void> {
    for (const key of [...this.slots.keys()]) void this.evict(key)
    await Promise.all(this.closing)
  }

  private async hold(key: string, line: Line, signal: AbortSignal): Promise<Slot> {
    const { transport } = line.link
    let patience: AbortSignal | undefined
    for (;;) {
      const slot = this.slots.get(key) ?? this.set(key, line)
      const rivals = takesRoom(slot)
        ? []
        : [...this.slots].filter(([, other]) => other.link.transport === transport && takesRoom(other))
      const isFull = rivals.length >= this.maxSessions[transport]
      const [idle] = (isFull && rivals.find(([, other]) => other.users === 0)) || []
      const atWork = [...this.slots.values()].filter((other) => other.link.transport === transport && other.users > 0)
      const own = atWork.filter(({ owner }) => owner === line.owner).length
      const hasShare = slot.users > 0 || isWithinShare(own, this.maxSessions[transport] - atWork.length)
      if (hasShare && (!isFull || idle)) {
        clearTimeout(slot.idleTimer)
        slot.users++
        if (idle) await this.evict(idle)
        return slot
      }
      patience ??= AbortSignal.timeout(this.timing.roomWaitMs)
      await once(this.events, 'released', { signal: AbortSignal.any([signal, patience]) }).catch(() => {
        signal.throwIfAborted()
        const message = `${line.link.label} was not asked, since all the sessions that Baton keeps open for this project are at work. Try again shortly.`
        throw new BatonError('mcp-busy', message)
      })
    }
  }

  private rest(key: string, slot: Slot): void {
    this.slots.delete(key)
    this.slots.set(key, slot)
    slot.idleTimer = setTimeout(() => this.evict(key), this.timing.idleMs).unref()
  }

  private async evict(key: string): Promise<void> {
    const slot = this.slots.get(key)
    if (!slot) return
    this.slots.delete(key)
    clearTimeout(slot.idleTimer)
    const closed = slot.server.close()
    this.closing.add(closed)
    await closed
    this.closing.delete(closed)
  }
}

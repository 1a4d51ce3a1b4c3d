import { BatonError, type RoomState, sameData, type Visitor } from '@baton/spec'
import type { PeerChannel } from '../../platform/database/peer-channel.ts'

/** How often a room looks for a change that it was not told of, and tells other servers that its tabs are still there. */
const BEAT_MS = 3_000
/** A tab on another server that has not been heard of for this long has gone, or its server has. */
const GONE_AFTER_MS = 3 * BEAT_MS

type Head = Omit<RoomState, 'others'>

/** A tab on this server. */
export interface Listener {
  hear(state: RoomState): void
  /** The project has been deleted. */
  end(): void
}

interface Room {
  head?: Head
  here: Map<string, { visitor: Visitor; listener: Listener }>
  elsewhere: Map<string, { visitor: Visitor; heardAt: number }>
  timer: NodeJS.Timeout
  reading: Promise<void>
}

type RoomNotice = { kind: 'room'; projectId: string } & (
  | { news: 'changed' }
  | { news: 'here'; visitor: Visitor }
  | { news: 'left'; id: string }
)

/** Tells the tabs that have a project open of each other, and of every change to it, on whichever server they are. */
export class Rooms {
  private readonly rooms = new Map<string, Room>()

  constructor(
    private readonly peers: PeerChannel | undefined,
    private readonly readHead: (projectId: string) => Promise<Head>,
  ) {
    peers?.listen((notice) => notice.kind === 'room' && this.hear(notice as RoomNotice))
  }

  /** Call it once a change to a project's draft or live version is stored. */
  changed(projectId: string): void {
    this.tellPeers({ kind: 'room', projectId, news: 'changed' })
    this.readAgain(projectId)
  }

  /** Also for a tab that is there already, and has something new to say of itself. */
  enter(projectId: string, visitor: Visitor, listener: Listener): void {
    const room = this.rooms.get(projectId) ?? this.open(projectId)
    room.here.set(visitor.id, { visitor, listener })
    this.tellPeers({ kind: 'room', projectId, news: 'here', visitor })
    tellTabs(room)
  }

  leave(projectId: string, id: string): void {
    const room = this.rooms.get(projectId)
    if (!room?.here.delete(id)) return
    this.tellPeers({ kind: 'room', projectId, news: 'left', id })
    tellTabs(room)
    if (room.here.size > 0) return
    clearInterval(room.timer)
    this.rooms.delete(projectId)
  }

  private open(projectId: string): Room {
    const timer = setInterval(() => this.beat(projectId, room), BEAT_MS).unref()
    const room: Room = { here: new Map(), elsewhere: new Map(), timer, reading: Promise.resolve() }
    this.rooms.set(projectId, room)
    this.readAgain(projectId)
    return room
  }

  private beat(projectId: string, room: Room): void {
    for (const [id, { heardAt }] of room.elsewhere) {
      if (performance.now() - heardAt > GONE_AFTER_MS) room.elsewhere.delete(id)
    }
    this.introduce(projectId, room)
    this.readAgain(projectId)
  }

  private introduce(projectId: string, room: Room): void {
    for (const { visitor } of room.here.values()) this.tellPeers({ kind: 'room', projectId, news: 'here', visitor })
  }

  private hear(notice: RoomNotice): void {
    const { projectId } = notice
    const room = this.rooms.get(projectId)
    if (!room) return
    if (notice.news === 'changed') this.readAgain(projectId)
    else if (notice.news === 'left') room.elsewhere.delete(notice.id) && tellTabs(room)
    else {
      const known = room.elsewhere.get(notice.visitor.id)
      room.elsewhere.set(notice.visitor.id, { visitor: notice.visitor, heardAt: performance.now() })
      if (!known) this.introduce(projectId, room)
      if (!sameData(known?.visitor, notice.visitor)) tellTabs(room)
    }
  }

  /** One read after another, so that an older head never replaces a newer. */
  private readAgain(projectId: string): void {
    const room = this.rooms.get(projectId)
    if (!room) return
    room.reading = room.reading.then(async () => {
      try {
        const { revision, liveVersion } = await this.readHead(projectId)
        room.head = { revision, liveVersion }
        tellTabs(room)
      } catch (error) {
        // After any other failure, the next beat reads again.
        if (error instanceof BatonError) for (const { listener } of room.here.values()) listener.end()
      }
    })
  }

  private tellPeers(notice: RoomNotice): void {
    this.peers?.send(notice)
  }
}

function tellTabs({ head, here, elsewhere }: Room): void {
  if (!head) return
  const visitors = [...here.values(), ...elsewhere.values()].map(({ visitor }) => visitor)
  for (const [id, { listener }] of here) listener.hear({ ...head, others: visitors.filter((other) => other.id !== id) })
}

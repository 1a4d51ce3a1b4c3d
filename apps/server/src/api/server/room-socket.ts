import { randomUUID } from 'node:crypto'
import { IncomingMessage } from 'node:http'
import { MAX_SELECTED_PATHS, readJson, type TabState, writeJson } from '@baton/spec'
import websocket from '@fastify/websocket'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../platform/http/parse-input.ts'
import type { Listener } from '../../workspace/projects/rooms.ts'
import type { Services } from '../wiring/services.ts'

const PING_MS = 15_000

/** It must fit in a notice to the other servers. */
const tabSchema: z.ZodType<TabState> = z.object({
  selected: z.array(z.string().regex(/^[\w.-]{1,160}$/)).max(MAX_SELECTED_PATHS),
  isVisible: z.boolean(),
})

const asksToUpgrade = new WeakSet<IncomingMessage>()

/**
 * Once a server takes sockets, Node hands it every request with an `Upgrade` header, and reads no body. Java's HTTP client
 * sends one by default, so here only a request for a room counts as an upgrade.
 */
export class RequestWithRooms extends IncomingMessage {
  get upgrade(): boolean {
    return asksToUpgrade.has(this) && this.method === 'GET' && /^\/api\/rooms\/[\da-f-]{36}$/.test(this.url ?? '')
  }

  set upgrade(asks: boolean) {
    if (asks) asksToUpgrade.add(this)
  }
}

/**
 * The socket that a tab holds while it has a project open. It is not an event stream, since a browser gives all tabs
 * together only six connections to a host. Edits do not pass through it.
 */
export async function serveRooms(app: FastifyInstance, { rooms, projects }: Services): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: 4_096 },
    // A closing handshake would wait for tabs that are asleep.
    preClose() {
      for (const socket of app.websocketServer.clients) socket.terminate()
    },
  })
  // The plugin closes a refused socket only if its own hook has run, and the guard comes before that.
  app.addHook('onResponse', async ({ raw }) => void ((raw as RequestWithRooms).upgrade && raw.socket.destroy()))
  app.get<{ Params: { projectId: string } }>(
    '/api/rooms/:projectId',
    {
      websocket: true,
      preHandler: async ({ params }) => void (await projects.head({ id: parseInput(z.uuid(), params.projectId) })),
    },
    (socket, { params, actor }) => {
      const id = randomUUID()
      const person = actor.kind === 'local' ? undefined : { id: actor.id, name: actor.name.slice(0, 100) }
      const listener: Listener = { hear: (state) => socket.send(writeJson(state)), end: () => socket.close() }
      socket.on('message', (data) => {
        try {
          rooms.enter(params.projectId, { id, person, ...tabSchema.parse(readJson(String(data))) }, listener)
        } catch {
          socket.close(1007, 'That is not the state of a tab.')
        }
      })

      // A laptop that is shut says nothing, and would stay in the room.
      let hasAnswered = true
      const timer = setInterval(() => {
        if (!hasAnswered) return socket.terminate()
        hasAnswered = false
        socket.ping()
      }, PING_MS)
      socket.on('pong', () => {
        hasAnswered = true
      })
      socket.on('close', () => {
        clearInterval(timer)
        rooms.leave(params.projectId, id)
      })
    },
  )
}

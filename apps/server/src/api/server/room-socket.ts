import { randomUUID } from 'node:crypto'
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
  app.get<{ Params: { id: string } }>(
    '/api/rooms/:id',
    {
      websocket: true,
      preHandler: async ({ params }) => void (await projects.head({ id: parseInput(z.uuid(), params.id) })),
    },
    (socket, { params, actor }) => {
      const id = randomUUID()
      const person = actor.kind === 'local' ? undefined : { id: actor.id, name: actor.name.slice(0, 100) }
      const listener: Listener = { hear: (state) => socket.send(writeJson(state)), end: () => socket.close() }
      socket.on('message', (data) => {
        try {
          rooms.enter(params.id, { id, person, ...tabSchema.parse(readJson(String(data))) }, listener)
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
        rooms.leave(params.id, id)
      })
    },
  )
}

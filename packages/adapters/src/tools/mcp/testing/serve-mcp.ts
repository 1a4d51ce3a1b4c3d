import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { listen } from '../../../testing/listen.ts'

interface Connectable {
  connect(transport: Transport): Promise<void>
}

/** Serves an SDK server for each session, over Streamable HTTP on loopback. */
export async function serveMcp(create: () => Connectable, { isStateless = false } = {}) {
  const sessions = new Map<string, StreamableHTTPServerTransport>()
  const state = {
    sessions,
    /** What it answers in a session that it does not know. */
    unknownStatus: 404,
    /** Sees each request first, and takes it over by returning true. */
    intercept: (_request: IncomingMessage, _response: ServerResponse): unknown => false,
  }

  async function newSession() {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: isStateless ? undefined : randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    })
    await create().connect(transport)
    return transport
  }

  const { origin, close } = await listen(async (request, response) => {
    if (state.intercept(request, response) === true) return
    const id = request.headers['mcp-session-id']
    const transport = typeof id === 'string' ? sessions.get(id) : await newSession()
    if (transport) await transport.handleRequest(request, response)
    else response.writeHead(state.unknownStatus).end('No valid session ID provided')
  })
  return Object.assign(state, { url: `${origin}/mcp`, close })
}

import { unsealText } from '@baton/adapters'
import type { ChatTrigger } from '@baton/spec'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Caller } from '../../gate/entrance.ts'
import type { EndpointParts } from '../endpoint-parts.ts'
import { createMcpServer } from './create-mcp-server.ts'

/** Each request gets a server of its own, so nothing is kept between two and any Baton can answer the next. */
export async function answerMcp(
  parts: EndpointParts,
  callers: Caller<ChatTrigger>[],
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const server = createMcpServer(parts, callers, request)
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true })
  await server.connect(transport)
  try {
    // The body has been read as JSON, and the answer is always JSON, whatever the client says of either.
    const headers = new Headers({ accept: 'application/json, text/event-stream', 'content-type': 'application/json' })
    const version = request.headers['mcp-protocol-version']
    if (version) headers.set('mcp-protocol-version', version.toString())
    const asked = new Request(new URL(request.url, 'http://localhost'), { method: 'POST', headers })
    const response = await transport.handleRequest(asked, { parsedBody: request.body ?? null })
    reply.code(response.status)
    return response.body ? reply.type('application/json').send(unsealText(await response.text())) : reply.send()
  } finally {
    await server.close()
  }
}

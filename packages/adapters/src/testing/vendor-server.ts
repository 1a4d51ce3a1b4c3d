import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import type { ModelApi } from '@baton/spec'
import { type ChatCompletionRequest, encodeEventStreamFrame, type FixtureResponse, LLMock } from '@copilotkit/aimock'
import { listen } from './listen.ts'

export interface VendorRequest {
  path: string
  headers: IncomingHttpHeaders
  /** As it was sent. */
  body: string
  /** Resolves once the client has hung up or been answered. */
  closed: Promise<unknown>
}

/** What to do in place of answering: refuse, report an error in the stream, say nothing, or stream this body. */
export type Trouble = { status: number; body: unknown } | 'error-in-stream' | 'silence' | { raw: string | Buffer }

const BASE_PATHS: Record<ModelApi, string> = {
  chat: '/v1',
  responses: '/v1',
  anthropic: '/v1',
  gemini: '/v1beta/openai',
  bedrock: '',
  ollama: '/v1',
}

const message = 'The model is overloaded.'
const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`

/** As each vendor documents it. */
function errorInStream(path: string): string | Buffer {
  if (path.endsWith('/responses'))
    return event({ type: 'response.failed', response: { status: 'failed', error: { code: 'server_error', message } } })
  if (path.endsWith('/messages')) return event({ type: 'error', error: { type: 'overloaded_error', message } })
  if (path.endsWith('/api/chat')) return `${JSON.stringify({ error: message })}\n`
  if (!path.endsWith('/converse-stream')) return event({ error: { code: 503, status: 'UNAVAILABLE', message } })
  const headers = { ':message-type': 'exception', ':exception-type': 'serviceUnavailableException' }
  return encodeEventStreamFrame(headers, Buffer.from(JSON.stringify({ message })))
}

function makeTrouble(trouble: Trouble, path: string, response: ServerResponse): void {
  if (trouble === 'silence') return
  if (trouble !== 'error-in-stream' && 'status' in trouble) {
    response.writeHead(trouble.status, { 'content-type': 'application/json' }).end(JSON.stringify(trouble.body))
  } else {
    response.writeHead(200, {
      'content-type': path.endsWith('/converse-stream') ? 'application/vnd.amazon.eventstream' : 'text/event-stream',
    })
    response.end(trouble === 'error-in-stream' ? errorInStream(path) : trouble.raw)
  }
}

/**
 * A server that speaks every API. The requests are read and the responses written by aimock, which shares none of Baton's
 * assumptions. `answer` gets each request in aimock's one form, whatever its API.
 */
export async function startVendorServer() {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, strict: true, logLevel: 'silent' })
  mock.addFixture({ match: { predicate: () => true }, response: (request) => vendor.answer(request) })
  const mockUrl = await mock.start()

  const front = await listen(async (incoming, response) => {
    const closed = new Promise((resolve) => response.on('close', resolve))
    const request = { path: incoming.url ?? '', headers: incoming.headers, body: await text(incoming), closed }
    vendor.requests.push(request)
    const trouble = vendor.trouble(request)
    if (trouble) return makeTrouble(trouble, request.path, response)
    const headers = { 'content-type': 'application/json' }
    const answer = await fetch(mockUrl + request.path, {
      method: incoming.method,
      headers,
      body: request.body || undefined,
    })
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? '' })
    response.end(Buffer.from(await answer.arrayBuffer()))
  })

  const vendor = {
    requests: [] as VendorRequest[],
    answer: (_: ChatCompletionRequest): FixtureResponse => ({ content: 'OK' }),
    trouble: (_: VendorRequest): Trouble | undefined => undefined,
    urlFor: (api: ModelApi): string => front.origin + BASE_PATHS[api],
    close: (): Promise<void> => front.close().then(() => mock.stop()),
  }
  return vendor
}

import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { historyFault, type WireMessage } from './history-fault.ts'
import { listen } from './listen.ts'

export interface ScriptedRequest {
  body: {
    model: string
    messages: WireMessage[]
    tools?: { type: string; function: { name: string; description: string; parameters: Record<string, unknown> } }[]
    [field: string]: unknown
  }
  headers: IncomingHttpHeaders
  system: string
  lastMessage: { role: string; content: string }
  toolNames: string[]
  /** The images in all of its messages, as they were sent, which is after scaling. */
  images: { mediaType: string; bytes: Buffer }[]
  /** Each file that its messages introduce, in whatever form. */
  fileNames: string[]
  /** Resolves if the client hangs up before the end of the reply, and otherwise never. */
  aborted: Promise<void>
}

interface ScriptedAnswer {
  text?: string | AsyncIterable<string>
  toolCalls?: { name: string; arguments: object | string; id?: string }[]
  finishReason?: string
}

export type ScriptedReply =
  | string
  | ScriptedAnswer
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** The body of an event stream, sent as it is. */
  | { raw: string }

export type Script = (request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>

export interface ScriptedModelServer {
  /** Ends in /v1. */
  url: string
  /** Every request for a completion, in order of arrival, with those that were refused. */
  requests: ScriptedRequest[]
  close(): Promise<void>
}

const EVENT_STREAM = { 'content-type': 'text/event-stream' }
const tokens = (characters: number) => Math.max(1, Math.ceil(characters / 4))

function send(response: ServerResponse, status: number, body: unknown, headers?: Record<string, string>): void {
  const isText = typeof body === 'string'
  response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...headers })
  response.end(isText ? body : JSON.stringify(body))
}

function refuse(response: ServerResponse, status: number, message: string): void {
  send(response, status, { error: { message, type: 'invalid_request_error' } })
}

type WirePart = { text?: string; image_url?: { url: string } }

/** A message's content is a list of parts if it has an image. */
const partsOf = ({ content }: WireMessage): WirePart[] => (Array.isArray(content) ? content : [{ text: content ?? '' }])
const textOf = (message: WireMessage) => partsOf(message).reduce((all, { text = '' }) => all + text, '')

function imagesOf(message: WireMessage): ScriptedRequest['images'] {
  return partsOf(message).flatMap(({ image_url }) => {
    const [, mediaType, data] = /^data:(.*?);base64,(.*)/.exec(image_url?.url ?? '') ?? []
    return mediaType && data ? { mediaType, bytes: Buffer.from(data, 'base64') } : []
  })
}

const fileNamesOf = (message: WireMessage): string[] =>
  [...textOf(message).matchAll(/^\[File (".*?(?<!\\)")/gm)].map(([, name = '']) => JSON.parse(name))

async function readRequest(incoming: IncomingMessage, response: ServerResponse): Promise<ScriptedRequest> {
  const aborted = new Promise<void>((resolve) => response.on('close', () => response.writableEnded || resolve()))
  const body = (await json(incoming)) as ScriptedRequest['body']
  const last = body.messages.at(-1)
  return {
    body,
    headers: incoming.headers,
    system: body.messages.find(({ role }) => role === 'system')?.content ?? '',
    lastMessage: { role: last?.role ?? '', content: last ? textOf(last) : '' },
    images: body.messages.flatMap(imagesOf),
    fileNames: [...new Set(body.messages.flatMap(fileNamesOf))],
    toolNames: body.tools?.map((tool) => tool.function.name) ?? [],
    aborted,
  }
}

async function answer(response: ServerResponse, { body }: ScriptedRequest, reply: ScriptedAnswer, serial: number) {
  const head = { id: `chatcmpl-${serial}`, created: 0, model: body.model }
  const calls = (reply.toolCalls ?? []).map(({ name, arguments: args, id }, index) => ({
    index,
    id: id ?? `call_${serial}_${index}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }))
  const finish_reason = reply.finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop')
  const write = (chunk: object) =>
    body.stream && response.write(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk })}\n\n`)
  const writeDelta = (delta: object) => write({ choices: [{ index: 0, delta, finish_reason: null }] })

  if (body.stream) response.writeHead(200, EVENT_STREAM)
  writeDelta({ role: 'assistant', content: '' })
  let content = ''
  for await (const piece of typeof reply.text === 'string' ? [reply.text] : (reply.text ?? [])) {
    if (response.destroyed) return
    content += piece
    writeDelta({ content: piece })
  }
  for (const call of calls) {
    writeDelta({ tool_calls: [{ ...call, function: { name: call.function.name, arguments: '' } }] })
    writeDelta({ tool_calls: [{ index: call.index, function: { arguments: call.function.arguments } }] })
  }

  const prompt_tokens = tokens(JSON.stringify(body.messages, (key, value) => (key === 'image_url' ? '' : value)).length)
  const completion_tokens = tokens(calls.reduce((sum, call) => sum + call.function.arguments.length, content.length))
  const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens }
  if (body.stream) {
    write({ choices: [{ index: 0, delta: {}, finish_reason }] })
    write({ choices: [], usage })
    response.end('data: [DONE]\n\n')
  } else {
    const message = { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) }
    send(response, 200, { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage })
  }
}

/**
 * An OpenAI-compatible server on a real socket, whose replies come from `script`. Like a real one, it answers 400 to
 * an invalid history. A script that throws gives a 400 too, so that a test fails at once instead of retrying.
 */
export async function startScriptedModelServer(script: Script): Promise<ScriptedModelServer> {
  const requests: ScriptedRequest[] = []

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const route = `${incoming.method} ${incoming.url?.split('?')[0]}`
    if (route === 'GET /v1/models') {
      return send(response, 200, { object: 'list', data: [{ id: 'scripted', object: 'model' }] })
    }
    if (route !== 'POST /v1/chat/completions') return refuse(response, 404, `There is no route ${route}.`)

    const request = await readRequest(incoming, response)
    const serial = requests.push(request)
    const fault = historyFault(request.body.messages)
    if (fault) return refuse(response, 400, fault)

    const reply = await script(request)
    if (typeof reply === 'string') return answer(response, request, { text: reply }, serial)
    if ('raw' in reply) return response.writeHead(200, EVENT_STREAM).end(reply.raw)
    if ('status' in reply) return send(response, reply.status, reply.body, reply.headers)
    return answer(response, request, reply, serial)
  }

  const { origin, close } = await listen((incoming, response) => {
    handle(incoming, response).catch((error) => {
      // A text that throws part-way stands for a connection that breaks.
      if (response.headersSent) response.write('', () => response.destroy())
      else refuse(response, 400, `The script failed: ${error}`)
    })
  })
  return { url: `${origin}/v1`, requests, close }
}

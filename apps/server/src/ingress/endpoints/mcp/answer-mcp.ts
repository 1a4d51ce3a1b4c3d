import { isUtf8 } from 'node:buffer'
import { seal, unsealText } from '@baton/adapters'
import { BatonError, type CallersView, type ChatTrigger, type FileLink, isRasterImage } from '@baton/spec'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/sdk/types.js'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { unexpectedFailure } from '../../../platform/http/http-errors.ts'
import { parseInput } from '../../../platform/http/parse-input.ts'
import { VERSION } from '../../../platform/package-root.ts'
import { reasonSchema } from '../../../runtime/approvals/approval-service.ts'
import { runNotFound } from '../../../runtime/log/run-store.ts'
import { attachmentLimitsOf, type Caller, ticketFor } from '../../gate/entrance.ts'
import { AnswerFiles } from '../answer-files.ts'
import { waitingNotice } from '../approval-words.ts'
import { descriptionOf, type EndpointParts, nameOf, startHeaders } from '../endpoint.ts'

const GET_ANSWER = 'baton_get_answer'
const DECIDE = 'baton_decide'
/** MCP clients give up after 60 s, and would then never learn the run's id. */
const WAIT_MS = 50_000

const saying = (text: string) => [{ type: 'text' as const, text }]

const attachmentsSchema = z
  .array(z.object({ name: z.string(), mediaType: z.string().optional(), data: z.string().describe('Base64') }))
  .optional()

function inputSchemaOf(caller: Caller) {
  const task = z.string().describe('The task or question, with all that the agent needs to know')
  const limits = attachmentLimitsOf(caller)
  // Loose, so that files which are sent all the same are refused and not dropped.
  if (!limits) return z.looseObject({ task })
  const about = `Up to ${limits.files} files for the agent, of ${limits.fileBytes / 2 ** 20} MB each`
  return z.looseObject({ task, attachments: attachmentsSchema.describe(about) })
}

function contentOf({ name, mediaType: mimeType, url: uri, bytes }: FileLink & { bytes?: Buffer }): ContentBlock[] {
  // A client's model cannot hand bytes on to its user, but it can a link.
  const link = saying(`The file ${name} can be downloaded from ${uri}`)
  if (!bytes) return link
  if (isRasterImage(mimeType)) return [...link, { type: 'image', mimeType, data: bytes.toString('base64') }]
  const isText = /^text\/|json$/.test(mimeType) && isUtf8(bytes)
  const body = isText ? { text: bytes.toString() } : { blob: bytes.toString('base64') }
  return [...link, { type: 'resource', resource: { uri, mimeType, ...body } }]
}

async function resultOf(caller: Caller, view: CallersView, answerFiles: AnswerFiles): Promise<CallToolResult> {
  const { message, error, ...rest } = view
  const files = await answerFiles.embedded(caller, view)
  const links = view.files && files.map(({ bytes, ...link }) => link)
  const run = seal({ ...rest, files: links, runId: ticketFor(caller, view.runId) })
  if (error) return { content: saying(error.message), isError: true, _meta: { baton: run } }
  if (message !== undefined)
    return { content: [...saying(message), ...files.flatMap(contentOf)], _meta: { baton: run } }
  const notice = view.status === 'waiting' ? waitingNotice(view) : 'The agent is still working.'
  const next = view.requests ? `Ask the user, and then call ${DECIDE}` : `Later, call ${GET_ANSWER}`
  const text = `${notice}\n\nDo not send the task again. ${next} with the runId "${run.runId}".`
  return { content: saying(text), _meta: { baton: run } }
}

/** Offers each chat that has admitted the caller as a tool. */
function createMcpServer(parts: EndpointParts, callers: Caller<ChatTrigger>[], request: FastifyRequest): McpServer {
  const { gate, callerRuns } = parts
  const server = new McpServer({ name: callers[0]?.live.document.name ?? 'baton', version: VERSION })

  /** The SDK would send the text of any error to the client. */
  async function answer(find: () => Promise<{ caller: Caller; id: string }>): Promise<CallToolResult> {
    let next = ''
    try {
      const { caller, id } = await find()
      next = ` Do not send the task again. Later, call ${GET_ANSWER} with the runId "${ticketFor(caller, id)}".`
      const view = await callerRuns.settle(caller, id, AbortSignal.timeout(WAIT_MS))
      return await resultOf(caller, view, new AnswerFiles(parts, request))
    } catch (error) {
      if (error instanceof BatonError) return { content: saying(error.message), isError: true }
      request.log.error({ err: error }, 'An MCP tool call failed')
      return { content: saying(unexpectedFailure(error).message + next), isError: true }
    }
  }

  async function findRun(ticket: string) {
    for (const admitted of callers) {
      const { caller, id } = gate.redeem(admitted, ticket.trim())
      try {
        return { caller, id, ...(await callerRuns.facts(caller, id)) }
      } catch (error) {
        if (!(error instanceof BatonError)) throw error
      }
    }
    throw runNotFound(ticket)
  }

  const taken = new Set([GET_ANSWER, DECIDE])
  for (const caller of callers) {
    // Models take no slash in a tool's name.
    let name = nameOf(caller).replaceAll('/', '_')
    while (taken.has(name)) name += '_'
    taken.add(name)
    server.registerTool(
      name,
      { title: caller.trigger.title, description: descriptionOf(caller), inputSchema: inputSchemaOf(caller) },
      (given: { task: string; attachments?: unknown }) =>
        answer(async () => {
          const attachments = parseInput(attachmentsSchema, given.attachments ?? [])
          const asked = { ...startHeaders(request), message: given.task, attachments }
          return { caller, id: await callerRuns.start(caller, asked) }
        }),
    )
  }

  const runId = z.string().describe('As an earlier result gave it')
  server.registerTool(
    GET_ANSWER,
    {
      description: 'Gets the answer to a task that was still running or waiting for approval.',
      inputSchema: { runId },
      annotations: { readOnlyHint: true },
    },
    ({ runId }) => answer(() => findRun(runId)),
  )

  if (callers.some(({ trigger }) => trigger.approvers === 'caller')) {
    server.registerTool(
      DECIDE,
      {
        description: "Passes on the user's decision on a call that waits for their approval. Never decide for them.",
        inputSchema: {
          runId,
          id: z.string(),
          decision: z.enum(['approve', 'reject']),
          reason: reasonSchema.optional(),
        },
        annotations: { destructiveHint: true },
      },
      ({ runId, id, ...decision }) =>
        answer(async () => {
          const { caller, sessionId } = await findRun(runId)
          return { caller, id: await callerRuns.decide(caller, sessionId, [[id, decision]]) }
        }),
    )
  }
  return server
}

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

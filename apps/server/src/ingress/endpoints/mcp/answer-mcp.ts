import { isUtf8 } from 'node:buffer'
import { seal } from '@baton/adapters'
import { BatonError, type CallersView, type ChatTrigger, type FileLink, isRasterImage } from '@baton/spec'
import type { CallToolResult, ContentBlock, McpServer } from '@modelcontextprotocol/server'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../../platform/http/parse-input.ts'
import { failedCall, newMcpServer, saying, serveMcp } from '../../../platform/http/serve-mcp.ts'
import { reasonSchema } from '../../../runtime/approvals/approval-service.ts'
import { runNotFound } from '../../../runtime/log/run-store.ts'
import { attachmentLimitsOf, type Caller, ticketFor } from '../../gate/entrance.ts'
import { AnswerFiles } from '../answer-files.ts'
import { waitingNotice } from '../approval-words.ts'
import { descriptionOf, type EndpointParts, nameOf, startHeaders } from '../endpoint.ts'
import { peoplesWords } from '../peoples-words.ts'

const GET_ANSWER = 'baton_get_answer'
const DECIDE = 'baton_decide'
/** MCP clients give up after 60 s, and would then never learn the run's id. */
const WAIT_MS = 50_000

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
    return {
      content: [...(message || !view.takeover ? saying(message) : []), ...files.flatMap(contentOf)],
      _meta: { baton: run },
    }
  const notice = view.status === 'waiting' ? waitingNotice(view) : 'The agent is still working.'
  const next = view.requests ? `Ask the user, and then call ${DECIDE}` : `Later, call ${GET_ANSWER}`
  const text = `${notice}\n\nDo not send the task again. ${next} with the runId "${run.runId}".`
  return { content: saying(text), _meta: { baton: run } }
}

/** Offers each chat that has admitted the caller as a tool. */
function createMcpServer(parts: EndpointParts, callers: Caller<ChatTrigger>[], request: FastifyRequest): McpServer {
  const { gate, callerRuns } = parts
  const server = newMcpServer(callers[0]?.live.document.name ?? 'baton')

  async function answer(find: () => Promise<{ caller: Caller; id: string }>): Promise<CallToolResult> {
    let next = ''
    try {
      const { caller, id } = await find()
      next = ` Do not send the task again. Later, call ${GET_ANSWER} with the runId "${ticketFor(caller, id)}".`
      const view = await callerRuns.settle(caller, id, AbortSignal.timeout(WAIT_MS))
      const words = await peoplesWords(parts.db, view, { withLater: true })
      const result = await resultOf(caller, view, new AnswerFiles(parts, request))
      const isPaused =
        view.takeover && (await callerRuns.takeover(caller, (await callerRuns.facts(caller, id)).sessionId))
      const wait = isPaused ? `A person answers this.${next}` : ''
      const added = (text: string) => (text ? saying(text.trim()) : [])
      return { ...result, content: [...added(words), ...result.content, ...added(wait)] }
    } catch (error) {
      return failedCall(error, request, next)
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
      inputSchema: z.object({ runId }),
      annotations: { readOnlyHint: true },
    },
    ({ runId }) => answer(() => findRun(runId)),
  )

  if (callers.some(({ trigger }) => trigger.approvers === 'caller')) {
    server.registerTool(
      DECIDE,
      {
        description: "Passes on the user's decision on a call that waits for their approval. Never decide for them.",
        inputSchema: z.object({
          runId,
          id: z.string(),
          decision: z.enum(['approve', 'reject']),
          reason: reasonSchema.optional(),
        }),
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

export const answerMcp = (
  parts: EndpointParts,
  callers: Caller<ChatTrigger>[],
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> => serveMcp(createMcpServer(parts, callers, request), request, reply)

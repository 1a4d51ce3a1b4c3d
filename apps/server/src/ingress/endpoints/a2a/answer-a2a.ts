import { AgentCard } from '@a2a-js/sdk'
import { isLegacyJsonRpcMethod } from '@a2a-js/sdk/compat/v0_3'
import { LegacyJsonRpcTransportHandler } from '@a2a-js/sdk/compat/v0_3/server'
import { A2AError } from '@a2a-js/sdk/errors'
import { type A2ARequestHandler, JsonRpcTransportHandler, ServerCallContext, validateVersion } from '@a2a-js/sdk/server'
import { type ChatTrigger, writeJson } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hangUpSignal } from '../../../platform/http/hang-up-signal.ts'
import { sendEventStream } from '../../../platform/http/send-event-stream.ts'
import { attachmentLimitsOf, type Caller, type Entrance } from '../../gate/entrance.ts'
import { AnswerFiles } from '../answer-files.ts'
import { descriptionOf, type EndpointParts, nameOf, plainDescriptionOf } from '../endpoint.ts'
import { RunTasks } from './run-tasks.ts'

const API_KEY = { scheme: 'Bearer', description: 'An API key of this Baton project' }
const SCHEMES = {
  key: API_KEY,
  member: API_KEY,
  token: { scheme: 'Bearer', bearerFormat: 'JWT', description: "A token that the agent's site has signed" },
  public: undefined,
}

/** Some clients do not know the wildcard, so the commonest types are named too. */
const FILE_MODES = ['image/png', 'image/jpeg', 'application/pdf', '*/*']

interface CardSubject {
  entrance: Entrance<ChatTrigger>
  url: string
  /** Whoever is not admitted learns nothing that the URL does not say. */
  caller: Caller | undefined
}

function agentCard({ entrance, url, caller }: CardSubject): AgentCard {
  const isAdmitted = Boolean(caller)
  // Whoever comes back with an API key may attach files.
  const mayAttach = caller ? attachmentLimitsOf(caller) : entrance.settings.access !== 'token'
  const name = (isAdmitted && entrance.trigger.title) || nameOf(entrance)
  const description = isAdmitted ? descriptionOf(entrance) : plainDescriptionOf(entrance)
  const httpAuthSecurityScheme = SCHEMES[entrance.settings.access ?? 'key']
  return AgentCard.fromJSON({
    name,
    description,
    version: isAdmitted ? String(entrance.live.version) : '0',
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    capabilities: { streaming: true, pushNotifications: false, extendedAgentCard: Boolean(httpAuthSecurityScheme) },
    ...(httpAuthSecurityScheme && {
      securitySchemes: { bearer: { httpAuthSecurityScheme } },
      securityRequirements: [{ schemes: { bearer: { list: [] } } }],
    }),
    defaultInputModes: ['text/plain', 'application/json', ...(mayAttach ? FILE_MODES : [])],
    defaultOutputModes: ['text/plain', ...FILE_MODES],
    skills: [{ id: nameOf(entrance), name, description, tags: ['chat'] }],
  })
}

const versionOf = ({ headers }: FastifyRequest) => headers['a2a-version']?.toString() || undefined

/** A client that names no version speaks 0.3. Its card lists the interfaces of 1.0 too, as the SDK's own server does. */
export async function answerCard(subject: CardSubject, request: FastifyRequest): Promise<unknown> {
  const card = agentCard(subject)
  const current = AgentCard.toJSON(card) as { supportedInterfaces: unknown }
  if (!(versionOf(request) ?? '0.3').startsWith('0.')) return current
  // The SDK does not export its conversion of a card, but uses it for this method.
  const holder = { getAuthenticatedExtendedAgentCard: async () => card } as unknown as A2ARequestHandler
  const asked = { jsonrpc: '2.0', id: 1, method: 'agent/getAuthenticatedExtendedCard' }
  const answer = await new LegacyJsonRpcTransportHandler(holder).handle(asked, new ServerCallContext())
  return { ...(answer as { result: object }).result, supportedInterfaces: current.supportedInterfaces }
}

async function* asJson(first: unknown, rest: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield writeJson(first)
  for await (const event of rest) yield writeJson(event)
}

export async function answerA2a(
  parts: EndpointParts,
  caller: Caller<ChatTrigger>,
  url: string,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const body = (request.body ?? {}) as Record<string, unknown>
  const card = agentCard({ entrance: caller, url, caller })
  const tasks = new RunTasks(parts, caller, card, new AnswerFiles(parts, request), hangUpSignal(reply))
  const isLegacy = isLegacyJsonRpcMethod(body.method)
  const transport = isLegacy ? new LegacyJsonRpcTransportHandler(tasks) : new JsonRpcTransportHandler(tasks)
  const context = new ServerCallContext({ requestedVersion: versionOf(request) })
  try {
    validateVersion(context.requestedVersion, card, 'JSONRPC')
    const answer = await transport.handle(body, context)
    if (tasks.failure) throw tasks.failure
    if (!(Symbol.asyncIterator in answer)) return answer
    // A stream's refusal comes in the place of its first event, when an ordinary answer can still be given.
    const { value: first } = await answer.next()
    return sendEventStream(reply, asJson(first, answer))
  } catch (error) {
    if (!(error instanceof A2AError)) throw error
    return { jsonrpc: '2.0', id: body.id ?? null, error: JsonRpcTransportHandler.mapToJSONRPCError(error) }
  }
}

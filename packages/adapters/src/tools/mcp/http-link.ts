import { ReadableStream } from 'node:stream/web'
import { BatonError, type McpTool, readJson } from '@baton/spec'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js'
import { tokenPlace } from '../../oauth/token-store.ts'
import { sealBody, unsealText } from '../../sealed-numbers.ts'
import type { ToolUse } from '../tool-use.ts'
import { CALL_KEY, MAX_MESSAGE_BYTES, type OpenCall, type ServerLink } from './server-link.ts'

const CONNECT_MS = 15_000

interface Sent {
  params?: { _meta?: Record<string, string> }
}

/** The SDK reads a response of any size, and would round its numbers. */
function limited(response: Response, call: OpenCall | undefined): Response {
  let size = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length
      if (size <= MAX_MESSAGE_BYTES) return controller.enqueue(chunk)
      const error = new BatonError('too-large', 'The MCP server answered with more than the limit of 10 MB.')
      call?.fail(error)
      throw error
    },
  })
  const body = response.body?.pipeThrough(counter)
  if (!body) return response
  return new Response(response.ok ? (ReadableStream.from(sealBody(body)) as Response['body']) : body, response)
}

/** What tells one OAuth sign-in from another that has the same settings. */
async function signInOf({ environment, scope, oauth }: ToolUse): Promise<string | undefined> {
  if (oauth?.grant === 'authorizationCode') {
    const token = await environment.tokens?.read(tokenPlace(scope.projectId ?? '', oauth))
    return token?.refreshToken ?? token?.accessToken
  }
  const secret = oauth?.clientSecret?.secret
  return secret && (await environment.secrets(scope.projectId)).find(({ name }) => name === secret)?.value
}

/**
 * Reaches a server over Streamable HTTP. A call's request goes through the call's own use, and so into its trace. All
 * others go through `use`, also after it has ended: they carry the transport's signal, and get a current token.
 */
export async function httpLink(url: URL, tool: McpTool, use: ToolUse): Promise<ServerLink> {
  const { secrets, oauth } = use
  const { headers = {} } = tool
  const sent = Object.entries(headers).map(([name, value]) => [name, secrets.resolve(value, url)])

  return {
    label: `The MCP server at ${url.origin}${url.pathname}`,
    transport: 'http',
    identity: [url.href, sent, oauth, tool.oauth, await signInOf(use)],
    connectMs: CONNECT_MS,
    mask: (data) => secrets.mask(data),
    open(calls) {
      const fetch: FetchLike = async (input, init) => {
        const key: string =
          (typeof init?.body === 'string' && readJson<Sent>(init.body).params?._meta?.[CALL_KEY]) || ''
        const call = calls.get(key)
        const send = call ? call.use.asFetch({ 'idempotency-key': key, ...headers }) : use.asFetch(headers)
        // A server does not answer a cancelled call, so its request would stay open for as long as the session.
        const signal = call && init?.signal ? AbortSignal.any([init.signal, call.use.signal]) : init?.signal
        const response = await send(input, {
          ...init,
          body: typeof init?.body === 'string' ? unsealText(init.body) : init?.body,
          signal,
        })
        if (call && response.ok) call.isAwaited = true
        return limited(response, call)
      }
      const transport = new StreamableHTTPClientTransport(url, { fetch })
      return {
        transport,
        keepsState: () => transport.sessionId !== undefined,
        leave: () => transport.terminateSession(),
      }
    },
  }
}

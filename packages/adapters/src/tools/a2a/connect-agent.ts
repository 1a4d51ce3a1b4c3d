import { AGENT_CARD_PATH, AgentCard } from '@a2a-js/sdk'
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from '@a2a-js/sdk/client'
import { type A2aTool, BatonError, LIMITS } from '@baton/spec'
import { readText } from '../../outbound/read-text.ts'
import { sealText } from '../../sealed-numbers.ts'
import type { ToolUse } from '../tool-use.ts'

/** Speaks 0.3 to an agent whose card does not offer 1.0. */
const legacyCompat = { enabled: true }
const BINDINGS = ['JSONRPC', 'HTTP+JSON']

export interface RemoteAgent {
  card: AgentCard
  client: Client
  /** Where the card says to send tasks. */
  endpoint: string
}

/** The SDK reads a body of any size, and words a refused sign-in as any other status. */
function agentFetch(tool: A2aTool, use: ToolUse): typeof fetch {
  const send = use.asFetch(tool.headers)
  return async (input, init) => {
    const response = await send(input, init)
    const { status, headers, url } = response
    const { text, isCut } = await readText(response, LIMITS.toolResultBytes)
    if (status === 401 || status === 403) {
      const message = `${new URL(url).host} refused the sign-in (${status}). Check the tool's headers or its OAuth Client Configuration.`
      throw new BatonError('a2a-auth-required', message)
    }
    if (isCut) throw new BatonError('too-large', `The answer of ${new URL(url).host} is larger than the limit of 5 MB.`)
    return new Response((response.ok ? sealText(text) : text) || null, { status, headers })
  }
}

const withoutEndSlash = (url: string) => url.replace(/\/$/, '')

async function findCard(url: URL, fetchImpl: typeof fetch): Promise<AgentCard> {
  const resolver = new DefaultAgentCardResolver({ fetchImpl, legacyCompat })
  async function read(address: URL): Promise<AgentCard | undefined> {
    try {
      // `fromJSON` fills in the fields that a server leaves out when they are empty.
      const card = AgentCard.fromJSON(await resolver.resolve(address.href, ''))
      return card.name && card.supportedInterfaces.length > 0 ? card : undefined
    } catch (error) {
      if (error instanceof BatonError) throw error
      return undefined
    }
  }

  const address = new URL(url)
  if (!url.pathname.endsWith('.json')) address.pathname = `${withoutEndSlash(url.pathname)}/${AGENT_CARD_PATH}`
  const card = await read(address)
  if (card) return card
  // The host's own card may be another agent's, so it counts only if it names this URL.
  const ofHost = url.pathname === '/' ? undefined : await read(new URL(`/${AGENT_CARD_PATH}`, url))
  if (ofHost?.supportedInterfaces.some((named) => withoutEndSlash(named.url) === withoutEndSlash(url.href)))
    return ofHost
  throw new BatonError(
    'a2a-no-card',
    `There is no A2A agent card at ${address}. Check the URL, or enter that of the card itself.`,
  )
}

export async function connectAgent(tool: A2aTool, use: ToolUse): Promise<RemoteAgent> {
  const fetchImpl = agentFetch(tool, use)
  const card = await findCard(new URL(tool.url), fetchImpl)
  const usable = card.supportedInterfaces.filter(
    ({ protocolBinding, url }) => BINDINGS.includes(protocolBinding.toUpperCase()) && URL.canParse(url),
  )
  const chosen = usable.find(({ protocolVersion }) => protocolVersion === '1.0') ?? usable[0]
  if (!chosen) {
    const offered = card.supportedInterfaces
      .map(({ protocolBinding, url }) => `${protocolBinding} at ${url}`)
      .join(', ')
    throw new BatonError(
      'a2a-unsupported',
      `${card.name} offers only ${offered}. Baton needs ${BINDINGS.join(' or ')} at a full URL.`,
    )
  }
  const options = { fetchImpl, legacyCompat }
  const factory = new ClientFactory({
    transports: [new JsonRpcTransportFactory(options), new RestTransportFactory(options)],
  })
  const client = await factory.createFromAgentCard({ ...card, supportedInterfaces: [chosen] })
  return { card, client, endpoint: chosen.url }
}

// The Streaming API is Bayeux over long polling. Its client libraries open their own sockets or need a browser's globals,
// and ask for more events before the last ones are stored.
import { BatonError, baseUrlOf, type SalesforceTrigger, settingText, writeJson } from '@baton/spec'
import type { ToolUse } from '../../tools/tool-use.ts'
import { answerOf, credential, serviceFetch } from '../service-fetch.ts'

const API_VERSION = '62.0'
/** Salesforce holds a poll for 110 s. */
const POLL_SECONDS = 130

export interface BayeuxMessage {
  channel: string
  successful?: boolean
  clientId?: string
  error?: string
  ext?: { sfdc?: { failureReason?: string } }
  data?: unknown
}

async function signIn(trigger: SalesforceTrigger, use: ToolUse): Promise<string> {
  const url = `${baseUrlOf(trigger.url)}/services/oauth2/token`
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_id: settingText(trigger.clientId),
    client_secret: credential(use, trigger.clientSecret, url),
  })
  const response = await serviceFetch(use)(url, { method: 'POST', body })
  const answer = await answerOf<{ access_token: string; error_description: string }>(response)
  if (answer.access_token) return answer.access_token
  const said = answer.error_description ?? `status ${response.status}`
  const remedy = 'Check the My Domain URL, the key and the secret, and that the app allows the client credentials flow.'
  throw new BatonError('refused', `Salesforce says "${said}". ${remedy}`)
}

/** Signs in and shakes hands. `ask` sends one message, and gives the events that came with its reply. */
export async function openStream(trigger: SalesforceTrigger, use: ToolUse) {
  const token = await signIn(trigger, use)
  use.secrets.hide(token, 'access token')
  const send = serviceFetch(use, POLL_SECONDS)
  // Its load balancer knows a client by them.
  const cookies = new Map<string, string>()
  let clientId: string | undefined
  let count = 0

  async function ask(channel: string, fields: object = {}): Promise<BayeuxMessage[]> {
    const response = await send(`${baseUrlOf(trigger.url)}/cometd/${API_VERSION}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        cookie: [...cookies.values()].join('; '),
      },
      body: writeJson([{ channel, clientId, id: String(++count), ...fields }]),
    })
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0] ?? '', cookie.split(';')[0] ?? '')
    const answer = await answerOf<BayeuxMessage[]>(response)
    const messages: BayeuxMessage[] = Array.isArray(answer) ? answer.flatMap((message) => message ?? []) : []
    const reply = messages.find((message) => message.channel === channel)
    if (!reply?.successful) {
      const said = reply?.ext?.sfdc?.failureReason ?? reply?.error ?? `status ${response.status}`
      throw new BatonError('refused', `Salesforce says "${said}".`)
    }
    clientId ??= reply.clientId
    return messages.filter(({ data }) => data)
  }

  await ask('/meta/handshake', { version: '1.0', supportedConnectionTypes: ['long-polling'], ext: { replay: true } })
  const subscription = settingText(trigger.channel)
  return {
    subscribe: (replayId: number) =>
      ask('/meta/subscribe', { subscription, ext: { replay: { [subscription]: replayId } } }),
    poll: () => ask('/meta/connect', { connectionType: 'long-polling' }),
    close: () => ask('/meta/disconnect'),
  }
}

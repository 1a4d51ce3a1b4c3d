// Meta has archived its Node client, so these are plain requests.
import { createHmac } from 'node:crypto'
import { BatonError, baseUrlOf, settingText, WHATSAPP_API, type WhatsappTrigger, writeJson } from '@baton/spec'
import { isSameSecret } from '../../secrets/is-same-secret.ts'
import type { ToolUse } from '../../tools/tool-use.ts'
import { type Dialect, splitReply } from '../markup/split-reply.ts'
import { withSymbols } from '../markup/with-symbols.ts'
import { answerOf, credential, serviceFetch } from '../service-fetch.ts'
import type { TriggerAdapter } from '../trigger-adapter.ts'
import { forged, readWebhook } from '../webhook.ts'
import { notificationSchema, readNotification } from './read-notification.ts'

export const WHATSAPP_TEXT: Dialect = {
  maxLength: 4_096,
  write: ({ text, styles, href }) =>
    href?.endsWith(text) ? text : withSymbols(text, styles) + (href ? ` (${href})` : ''),
}

/** By Meta's codes, since a rate limit comes with the status 400. One user takes a message in 6 s, after a burst. */
const WAIT_MS: Record<number, number> = { 4: 60_000, 80007: 60_000, 130429: 1_000, 131056: 6_000 }
/** These concern one message or its recipient. After any other error, a new token or some time may help. */
const FINAL_CODES = [100, 131008, 131009, 131021, 131026, 131030, 131047, 131050, 131051]

interface GraphAnswer {
  verified_name: string
  display_phone_number: string
  error: { code: number; message: string; error_data?: { details?: string } }
}

const apiOf = ({ apiUrl }: WhatsappTrigger) => baseUrlOf(apiUrl, WHATSAPP_API)

async function call(trigger: WhatsappTrigger, use: ToolUse, ending: string, body?: object) {
  const url = `${apiOf(trigger)}/${settingText(trigger.phoneNumberId)}${ending}`
  const response = await serviceFetch(use)(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${credential(use, trigger.accessToken, url)}`,
      'content-type': 'application/json',
    },
    body: writeJson(body),
  })
  const { error, ...answer } = await answerOf<GraphAnswer>(response)
  const said = error?.error_data?.details ?? error?.message ?? `status ${response.status}`
  return { answer, code: error?.code ?? 0, fault: response.ok ? undefined : `WhatsApp says "${said}".` }
}

export const adapter: TriggerAdapter<WhatsappTrigger> = {
  async test(trigger, use) {
    for (const secret of [trigger.appSecret, trigger.verifyToken]) credential(use, secret, apiOf(trigger))
    const { answer, fault } = await call(trigger, use, '?fields=verified_name,display_phone_number')
    if (fault) throw new BatonError('refused', `${fault} Check the access token and the phone number's ID.`)
    return `Signed in as ${answer.verified_name}, ${answer.display_phone_number}.`
  },

  async receive(trigger, request, use) {
    const { method, query, headers, body } = request
    if (method !== 'POST') {
      if (!isSameSecret(query.get('hub.verify_token'), credential(use, trigger.verifyToken, apiOf(trigger)))) {
        throw forged("Its verify token was not this trigger's.")
      }
      return { arrivals: [], answer: query.get('hub.challenge') ?? '' }
    }
    const signature = createHmac('sha256', credential(use, trigger.appSecret, apiOf(trigger))).update(body)
    if (!isSameSecret(headers['x-hub-signature-256'], `sha256=${signature.digest('hex')}`)) {
      throw forged("Its signature was not made with this trigger's app secret.")
    }
    const phoneNumberId = settingText(trigger.phoneNumberId)
    return { arrivals: readWebhook(request, notificationSchema, (read) => readNotification(phoneNumberId, read)) }
  },

  replies: {
    split: (markdown) => splitReply(markdown, WHATSAPP_TEXT),
    gapMs: 1_000,
    async send(trigger, { to, text }, use) {
      const message = { messaging_product: 'whatsapp', ...to, type: 'text', text: { body: text, preview_url: false } }
      const { code, fault } = await call(trigger, use, '/messages', message)
      if (!fault) return undefined
      const waitMs = WAIT_MS[code]
      if (waitMs) return { waitMs }
      if (FINAL_CODES.includes(code)) return { refusal: fault }
      throw new BatonError('refused', fault)
    },
  },
}

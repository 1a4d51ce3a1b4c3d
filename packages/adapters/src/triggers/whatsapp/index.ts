import { createHmac } from 'node:crypto'
import { BatonError, type WhatsappTrigger } from '@baton/spec'
import { isSameSecret } from '../../secrets/is-same-secret.ts'
import { type Dialect, splitReply } from '../markup/split-reply.ts'
import { withSymbols } from '../markup/with-symbols.ts'
import { credential } from '../service-fetch.ts'
import type { TriggerAdapter } from '../trigger-adapter.ts'
import { forged, readWebhook } from '../webhook.ts'
import { apiOf, call, numberOf, sendMessage } from './graph-api.ts'
import { fetchFile, sendFile } from './media.ts'
import { notificationSchema, readNotification } from './read-notification.ts'

export const WHATSAPP_TEXT: Dialect = {
  maxLength: 4_096,
  write: ({ text, styles, href }) =>
    href?.endsWith(text) ? text : withSymbols(text, styles) + (href ? ` (${href})` : ''),
}

export const adapter: TriggerAdapter<WhatsappTrigger> = {
  async test(trigger, use) {
    for (const secret of [trigger.appSecret, trigger.verifyToken]) credential(use, secret, apiOf(trigger))
    const { answer, fault } = await call(trigger, use, `${numberOf(trigger)}?fields=verified_name,display_phone_number`)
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
    const phoneNumberId = numberOf(trigger)
    return { arrivals: readWebhook(request, notificationSchema, (read) => readNotification(phoneNumberId, read)) }
  },

  fetchFile,

  replies: {
    split: (markdown) => splitReply(markdown, WHATSAPP_TEXT),
    gapMs: 1_000,
    send: (trigger, { to, text }, use) =>
      sendMessage(trigger, use, { ...to, type: 'text', text: { body: text, preview_url: false } }),
    sendFile,
  },
}

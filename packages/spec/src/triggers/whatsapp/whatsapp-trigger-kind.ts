import { CHANNEL_DEFAULTS, checkGiven, checkShape, checkUrl, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { WhatsappTrigger } from './whatsapp-trigger.ts'

export const WHATSAPP_API = 'https://graph.facebook.com/v24.0'

export const whatsappTriggerKind: TriggerKind<WhatsappTrigger> = {
  defaults: { ...CHANNEL_DEFAULTS, apiUrl: WHATSAPP_API },
  converses: true,
  replyWindowHours: 24,
  path: ({ path = '/whatsapp' }) => path,
  postEndings: [''],
  source: { key: 'phoneNumberId', of: ({ phoneNumberId }) => settingText(phoneNumberId) },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      phoneNumberId: "Enter the phone number's ID from API Setup.",
      accessToken: "Choose the secret that holds a system user's access token.",
      appSecret: "Choose the secret that holds the app's secret. Meta signs each message with it.",
      verifyToken: 'Choose the secret that holds the verify token: any text, which you give Meta too.',
    })
    const rule = 'The ID has only digits, and is not the phone number itself.'
    yield* checkShape(trigger.phoneNumberId, [...at, 'phoneNumberId'], /^\d{1,32}$/, rule)
    yield* checkUrl(trigger.apiUrl, [...at, 'apiUrl'])
  },
}

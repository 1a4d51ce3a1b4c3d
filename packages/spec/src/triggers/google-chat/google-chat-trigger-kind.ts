import { CHANNEL_DEFAULTS, checkGiven, checkShape, checkUrl, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { GoogleChatTrigger } from './google-chat-trigger.ts'

export const GOOGLE_CHAT_API = 'https://chat.googleapis.com'

export const googleChatTriggerKind: TriggerKind<GoogleChatTrigger> = {
  labels: { serviceAccount: 'Service Account Key' },
  defaults: { ...CHANNEL_DEFAULTS, apiUrl: GOOGLE_CHAT_API },
  converses: true,
  path: ({ path = '/google-chat' }) => path,
  postEndings: [''],
  source: { key: 'projectNumber', of: ({ projectNumber }) => settingText(projectNumber) },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      projectNumber: 'Enter the number of the Google Cloud project.',
      serviceAccount: "Choose the secret that holds a service account's JSON key.",
    })
    const rule = "The project's number has only digits, unlike its ID."
    yield* checkShape(trigger.projectNumber, [...at, 'projectNumber'], /^\d{1,32}$/, rule)
    yield* checkUrl(trigger.apiUrl, [...at, 'apiUrl'])
  },
}

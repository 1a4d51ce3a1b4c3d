import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { CHANNEL_DEFAULTS, channelKeys } from '../channel-keys.ts'
import { checkGiven, checkShape, checkUrl, digitsSchema, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'

export const googleChatTriggerSchema = z.strictObject({
  kind: z.literal('googleChat'),
  agent: nameSchema,
  projectNumber: digitsSchema.optional(),
  serviceAccount: secretRefSchema.optional(),
  ...channelKeys,
})

export type GoogleChatTrigger = z.infer<typeof googleChatTriggerSchema>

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

import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { CHANNEL_DEFAULTS, channelKeys } from '../channel-keys.ts'
import { checkGiven, checkUrl } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'

export const telegramTriggerSchema = z.strictObject({
  kind: z.literal('telegram'),
  agent: nameSchema,
  token: secretRefSchema.optional(),
  mode: z.enum(['polling', 'webhook']).optional(),
  ...channelKeys,
})

export type TelegramTrigger = z.infer<typeof telegramTriggerSchema>

export const TELEGRAM_API = 'https://api.telegram.org'

export const TELEGRAM_MODES = { polling: 'Polling', webhook: 'Webhook' }

export const telegramTriggerKind: TriggerKind<TelegramTrigger> = {
  labels: { token: 'Bot Token' },
  choices: { mode: TELEGRAM_MODES },
  defaults: { ...CHANNEL_DEFAULTS, mode: 'polling', apiUrl: TELEGRAM_API },
  converses: true,
  path: ({ mode, path = '/telegram' }) => (mode === 'webhook' ? path : undefined),
  postEndings: [''],
  source: { key: 'token', of: ({ token }) => token?.secret },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, { token: "Choose the secret that holds the bot's token from @BotFather." })
    yield* checkUrl(trigger.apiUrl, [...at, 'apiUrl'])
  },
}

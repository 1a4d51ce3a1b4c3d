import { CHANNEL_DEFAULTS, checkGiven, checkUrl } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { TelegramTrigger } from './telegram-trigger.ts'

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

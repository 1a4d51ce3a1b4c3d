import { createHmac } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { BatonError, baseUrlOf, TELEGRAM_API, type TelegramTrigger } from '@baton/spec'
import { Api, GrammyError, HttpError } from 'grammy/web'
import { isSameSecret } from '../../secrets/is-same-secret.ts'
import type { ToolUse } from '../../tools/tool-use.ts'
import { splitReply } from '../markup/split-reply.ts'
import { answerOf, credential, serviceFetch } from '../service-fetch.ts'
import type { Inlet, TriggerAdapter, Unsent } from '../trigger-adapter.ts'
import { forged, readWebhook } from '../webhook.ts'
import { readUpdate, readUpdates, updateSchema } from './read-update.ts'
import { TELEGRAM_HTML } from './telegram-html.ts'

const POLL_SECONDS = 25
const CHECK_SECONDS = 60
const ALBUM_MS = 1_000
const UPLOAD_SECONDS = 120
const allowed_updates = ['message'] as const

const REMEDIES: Record<number, string> = {
  401: "Check the bot's token.",
  404: "Check the bot's token.",
  409: 'Another program reads this bot. Stop it, or make another bot.',
}

function botOf(trigger: TelegramTrigger, use: ToolUse) {
  const apiRoot = baseUrlOf(trigger.apiUrl, TELEGRAM_API)
  const token = credential(use, trigger.token, apiRoot)
  return {
    api: new Api(token, { apiRoot, fetch: serviceFetch(use, POLL_SECONDS + 10) }),
    methodsUrl: `${apiRoot}/bot${token}`,
    filesUrl: `${apiRoot}/file/bot${token}`,
    id: token.split(':')[0] ?? '',
    // Every server can derive it, so nothing has to be stored.
    webhookSecret: createHmac('sha256', token).update('Baton webhook').digest('hex'),
  }
}

type Bot = ReturnType<typeof botOf>

function explain(error: unknown): never {
  if (error instanceof HttpError) {
    throw error.error instanceof SyntaxError
      ? new Error('The answer is not from a Bot API. Check the URL.')
      : error.error
  }
  if (!(error instanceof GrammyError)) throw error
  const remedy = /bad webhook/i.test(error.description)
    ? 'Set BATON_PUBLIC_URL to a public https address, or use polling.'
    : REMEDIES[error.error_code]
  throw new BatonError('refused', `Telegram says "${error.description}". ${remedy ?? ''}`.trim())
}

function unsent(error: unknown): Unsent {
  if (!(error instanceof GrammyError) || ![400, 403, 413, 429].includes(error.error_code)) explain(error)
  if (error.error_code === 429) return { waitMs: (error.parameters.retry_after ?? 1) * 1000 }
  return { refusal: `Telegram says "${error.description}".` }
}

async function poll({ api, id }: Bot, inlet: Inlet, signal: AbortSignal): Promise<never> {
  await api.deleteWebhook()
  let offset: number | undefined
  // Asking for an offset is what acknowledges the updates before it.
  for (let timeout = 0; ; timeout = POLL_SECONDS) {
    let updates = await api.getUpdates({ offset, timeout, allowed_updates })
    await inlet.report()
    if (updates.some(({ message }) => message?.media_group_id)) {
      // The rest of the album is on its way.
      await sleep(ALBUM_MS, undefined, { signal })
      updates = await api.getUpdates({ offset, timeout: 0, allowed_updates })
    }
    for (const arrival of readUpdates(id, updateSchema.array().parse(updates))) await inlet.accept(arrival)
    // Forgotten once it has been sent, since after a quiet week Telegram goes on from a random id.
    const last = updates.at(-1)
    offset = last && last.update_id + 1
  }
}

async function keepWebhook({ api, webhookSecret }: Bot, inlet: Inlet, signal: AbortSignal): Promise<never> {
  // With one connection, a chat's messages arrive in order.
  await api.setWebhook(inlet.webhookUrl, { secret_token: webhookSecret, allowed_updates, max_connections: 1 })
  for (;;) {
    const { url, pending_update_count, last_error_message } = await api.getWebhookInfo()
    if (url !== inlet.webhookUrl) throw new BatonError('refused', "Another program has changed this bot's webhook.")
    const isStuck = pending_update_count > 0 && last_error_message
    await inlet.report(isStuck ? `Telegram cannot deliver to ${url}: ${last_error_message}` : undefined)
    await sleep(CHECK_SECONDS * 1000, undefined, { signal })
  }
}

export const adapter: TriggerAdapter<TelegramTrigger> = {
  test: async (trigger, use) => `Signed in as @${(await botOf(trigger, use).api.getMe().catch(explain)).username}.`,

  listen(trigger, inlet, use) {
    const bot = botOf(trigger, use)
    return (trigger.mode === 'webhook' ? keepWebhook(bot, inlet, use.signal) : poll(bot, inlet, use.signal)).catch(
      explain,
    )
  },

  async receive(trigger, request, use) {
    const { id, webhookSecret } = botOf(trigger, use)
    if (!isSameSecret(request.headers['x-telegram-bot-api-secret-token'], webhookSecret)) {
      throw forged('It lacked the secret token that Baton gave Telegram.')
    }
    return { arrivals: readWebhook(request, updateSchema, (update) => readUpdate(id, update)) }
  },

  async fetchFile(trigger, id, use) {
    const { api, filesUrl } = botOf(trigger, use)
    const { file_path } = await api.getFile(id).catch(explain)
    return use.fetch(new URL(`${filesUrl}/${file_path}`))
  },

  replies: {
    split: (markdown) => splitReply(markdown, TELEGRAM_HTML),
    gapMs: 1_000,
    async send(trigger, { to: { chat = '', topic }, text }, use) {
      try {
        await botOf(trigger, use).api.sendMessage(chat, text, {
          parse_mode: 'HTML',
          message_thread_id: topic ? Number(topic) : undefined,
          // A preview would open whatever address a model wrote.
          link_preview_options: { is_disabled: true },
        })
      } catch (error) {
        return unsent(error)
      }
    },
    // Not through grammY, which sends a form as a stream. The outbound client takes none.
    async sendFile(trigger, { to: { chat = '', topic }, name, mediaType, bytes }, use) {
      const body = new FormData()
      body.set('chat_id', chat)
      if (topic) body.set('message_thread_id', topic)
      body.set('document', new Blob([bytes], { type: mediaType }), name)
      const url = `${botOf(trigger, use).methodsUrl}/sendDocument`
      const response = await serviceFetch(use, UPLOAD_SECONDS)(url, { method: 'POST', body })
      if (response.ok) return undefined
      const { description = response.statusText, parameters } = await answerOf<GrammyError>(response)
      const refusal = { ok: false as const, error_code: response.status, description, parameters }
      return unsent(new GrammyError(description, refusal, 'sendDocument', {}))
    },
  },
}

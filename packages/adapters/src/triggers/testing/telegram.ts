import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { deliver, post, serveJson } from './json-service.ts'
import { Inbox, type StandIn } from './stand-in.ts'

const SECRET_HEADER = 'x-telegram-bot-api-secret-token'

export async function startTelegram(mode: 'polling' | 'webhook'): Promise<StandIn> {
  const token = `7000:${randomUUID()}`
  const secret = `TELEGRAM_${mode}`
  const inbox = new Inbox()
  const news = new EventEmitter().setMaxListeners(0)
  let updates: { update_id: number }[] = []
  const files = new Map<string, Buffer | undefined>()
  let count = 0
  let webhook = { url: '', secret_token: '' }

  const { line, close } = await serveJson(async ({ url = '' }, body) => {
    const refuse = (error_code: number, description: string, parameters?: object): [number, object] => [
      error_code,
      { ok: false, error_code, description, parameters },
    ]
    const file = files.get(url.replace(`/file/bot${token}/documents/`, ''))
    if (file) return [200, file]
    const [, bot, method] = url.split('/')
    const given = JSON.parse(body)
    let result: unknown = true
    if (bot !== `bot${token}`) return refuse(401, 'Unauthorized')
    if (method === 'getMe') result = { id: 7000, is_bot: true, username: 'shop_bot' }
    if (method === 'setWebhook') webhook = given
    if (method === 'getWebhookInfo') result = { url: webhook.url, pending_update_count: 0 }
    if (method === 'getUpdates') {
      updates = updates.filter(({ update_id }) => update_id >= (given.offset ?? 0))
      if (updates.length === 0 && given.timeout > 0) {
        await once(news, 'update', { signal: AbortSignal.timeout(given.timeout * 1000) }).catch(() => {})
      }
      result = updates
    }
    if (method === 'getFile') {
      if (!files.get(given.file_id)) return refuse(400, 'Bad Request: invalid file_id')
      result = { file_path: `documents/${given.file_id}` }
    }
    if (method === 'sendMessage' || method === 'sendDocument') {
      const text = given.text ?? `${given.document.name}: ${given.document.text}`
      const objection = inbox.take(given.chat_id, text, text.replace(/<.*?>/g, '').length > 4096)
      if (objection === 'limit') return refuse(429, 'Too Many Requests: retry after 2', { retry_after: 2 })
      if (objection) return refuse(403, 'Forbidden: bot was blocked by the user')
    }
    return [200, { ok: true, result }]
  })

  const updateOf = (content: object, id = 1) => ({
    update_id: ++count,
    message: { message_id: count, chat: { id, type: 'private' }, from: { id, first_name: 'Customer' }, ...content },
  })
  async function send(update: { update_id: number }): Promise<void> {
    if (mode === 'webhook')
      return deliver(webhook.url, JSON.stringify(update), { [SECRET_HEADER]: webhook.secret_token })
    updates.push(update)
    news.emit('update')
  }
  const forge = (text: string) =>
    Promise.all(
      ['', token].map((guess) => post(webhook.url, JSON.stringify(updateOf({ text })), { [SECRET_HEADER]: guess })),
    )

  return {
    trigger: { kind: 'telegram', agent: 'desk', mode, token: { secret }, apiUrl: line.origin },
    secrets: { [secret]: token },
    checks: secret,
    line,
    chat: inbox,
    emit: (text, chat) => send(updateOf({ text }, chat)),
    async emitTwice(text) {
      const update = updateOf({ text })
      const again =
        mode === 'webhook' ? send(update) : line.loseAcknowledgements(text, (request) => request.includes('"offset"'))
      await Promise.all([again, send(update)])
    },
    emitUnreadable: () => send(updateOf({ photo: [{ file_id: 'a' }] })),
    async emitFile({ name, bytes, caption, album }, chat) {
      const file_id = randomUUID()
      files.set(file_id, bytes)
      const update = updateOf({ document: { file_id, file_name: name }, caption, media_group_id: album }, chat)
      await send(update)
      if (!album) await send(update)
    },
    forge: mode === 'webhook' ? forge : undefined,
    close,
  }
}

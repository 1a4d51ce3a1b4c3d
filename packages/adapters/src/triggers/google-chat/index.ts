import { BatonError, type GoogleChatTrigger } from '@baton/spec'
import { rootCause } from '../../outbound/network-reason.ts'
import { type Dialect, splitReply } from '../markup/split-reply.ts'
import { withSymbols } from '../markup/with-symbols.ts'
import type { TriggerAdapter } from '../trigger-adapter.ts'
import { readWebhook } from '../webhook.ts'
import { chatClient } from './chat-client.ts'
import { apiOf } from './google-fetch.ts'
import { eventSchema, readEvent } from './read-event.ts'
import { verifyRequest } from './verify-request.ts'

export const GOOGLE_CHAT_TEXT: Dialect = {
  // The limit is 32,000 bytes for the whole message, and a unit takes up to three.
  maxLength: 8_000,
  write({ text, styles, href }) {
    // Chat has no escapes. A zero-width space keeps `<users/all>` from calling everybody.
    const safe = text.replace(/<(?=\w*(?:[/:]|$))/g, '<\u200B')
    return withSymbols(href ? `<${href}|${safe.replace(/[<>\n]/g, ' ')}>` : safe, styles)
  },
}

const RATE_LIMIT_MS = 2_000

function explain(error: unknown): BatonError {
  const cause = rootCause(error)
  return cause instanceof BatonError ? cause : new BatonError('refused', `Google says "${(error as Error).message}".`)
}

export const adapter: TriggerAdapter<GoogleChatTrigger> = {
  async test(trigger, use) {
    const { email, spaces } = chatClient(trigger, use)
    await spaces.list({ pageSize: 1 }).catch((error) => Promise.reject(explain(error)))
    return `Signed in as ${email}.`
  },

  async receive(trigger, request, use) {
    await verifyRequest(trigger, request, use)
    return { arrivals: readWebhook(request, eventSchema, readEvent) }
  },

  // Not through the client, whose answers are read as text.
  async fetchFile(trigger, id, use) {
    const { accessToken, forgetToken } = chatClient(trigger, use)
    const token = await accessToken().catch((error) => Promise.reject(explain(error)))
    const url = new URL(`${apiOf(trigger)}/v1/media/${encodeURI(id)}?alt=media`)
    const response = await use.fetch(url, { headers: { authorization: `Bearer ${token}` } })
    if (response.status === 401) forgetToken()
    return response
  },

  // Only a user's credentials can upload a file, so there is no `sendFile`.
  replies: {
    split: (markdown) => splitReply(markdown, GOOGLE_CHAT_TEXT),
    gapMs: 1_000,
    async send(trigger, { id, to: { space, thread }, text }, use) {
      const { spaces, forgetToken } = chatClient(trigger, use)
      try {
        await spaces.messages.create({
          parent: space,
          requestId: id,
          messageReplyOption: thread && 'REPLY_MESSAGE_FALLBACK_TO_NEW_THREAD',
          requestBody: { text, thread: thread ? { name: thread } : undefined },
        })
      } catch (error) {
        const { status = 0, config } = error as { status?: number; config?: { url: URL } }
        if (status === 401) forgetToken()
        if (status === 429) return { waitMs: RATE_LIMIT_MS }
        // A key that is refused for a token can be replaced, and the reply then goes out.
        const isFinal = [400, 403, 404].includes(status) && String(config?.url).includes('/messages')
        if (isFinal) return { refusal: explain(error).message }
        throw explain(error)
      }
    },
  },
}

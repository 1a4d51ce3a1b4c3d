import { shorten } from '@baton/spec'
import * as z from 'zod'
import type { ToolUse } from '../../tools/tool-use.ts'
import type { Arrival, KnownChats } from '../trigger-adapter.ts'
import { mentionsIn, plainText } from './markup.ts'
import { type Members, membersOf } from './members.ts'
import { askSlack, type SlackAccount, SlackError } from './web-api.ts'

/** What a person writes. The other subtypes are edits, joins and the like. */
const WRITTEN = ['file_share', 'thread_broadcast', 'me_message'] as const
/** Each takes a request. */
const NAMED_MENTIONS = 10
const EARLIER = { fetched: 200, messages: 20, chars: 1_000 }

const messageSchema = z.object({
  type: z.enum(['message', 'app_mention']),
  subtype: z.enum(WRITTEN).nullish(),
  bot_id: z.null().optional(),
  /** An edit that adds a mention comes as an `app_mention`. */
  edited: z.null().optional(),
  user: z.string(),
  channel: z.string(),
  ts: z.string(),
  thread_ts: z.string().nullish(),
  text: z.string().nullish(),
  files: z
    .array(
      z.object({
        id: z.string(),
        name: z.string().nullish(),
        mimetype: z.string().nullish(),
        size: z.number().nullish(),
        is_external: z.boolean().nullish(),
      }),
    )
    .nullish(),
})

const pressSchema = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: z.string() }),
  container: z.object({ channel_id: z.string(), message_ts: z.string() }),
  actions: z.array(z.object({ action_id: z.string(), action_ts: z.string(), value: z.string().optional() })),
})

const eventSchema = z.object({ type: z.literal('event_callback'), event: messageSchema })

type Message = z.infer<typeof messageSchema>
type Said = { ts: string; user?: string; username?: string; text?: string }

async function readText(text: string, members: Members): Promise<string> {
  const names = new Map<string, string | undefined>()
  for (const id of mentionsIn(text).slice(0, NAMED_MENTIONS)) names.set(id, (await members.member(id)).sender.name)
  return plainText(text, names)
}

/** What was said in a thread before the app was called into it. */
async function earlierIn(account: SlackAccount, { channel, thread_ts, ts }: Message, use: ToolUse): Promise<string> {
  const members = membersOf(account, use)
  const args = { channel, ts: thread_ts, latest: ts, limit: EARLIER.fetched }
  const { messages = [] } = await askSlack<{ messages: Said[] }>(account, use, 'conversations.replies', args).catch(
    (error) => (error instanceof SlackError ? { messages: [] } : Promise.reject(error)),
  )
  const [first, ...others] = messages.filter((said) => said.text && said.ts < ts)
  if (!first) return ''
  const lines = ['[Earlier in this thread:']
  for (const { user, username = 'Somebody', text = '' } of [first, ...others.slice(1 - EARLIER.messages)]) {
    const name = (user && (await members.member(user)).sender.name) || username
    lines.push(`${name}: ${shorten(await readText(text, members), EARLIER.chars)}`)
  }
  return `${lines.join('\n')}]`
}

async function readMessage(
  account: SlackAccount,
  message: Message,
  chats: KnownChats,
  use: ToolUse,
): Promise<Arrival[]> {
  const { user, channel, ts, thread_ts } = message
  const members = membersOf(account, use)
  const { user_id: self } = await members.bot()
  if (user === self || user === 'USLACKBOT') return []

  const written = message.text ?? ''
  const isDirect = channel.startsWith('D')
  const thread = thread_ts ?? (isDirect ? undefined : ts)
  const chat = thread ? `${channel} ${thread}` : channel
  const isNewThread = !!thread_ts && !(await chats.has(chat))
  const goesOn = !!thread_ts && !isNewThread && !written.startsWith('<@')
  if (!isDirect && !goesOn && !mentionsIn(written).includes(self ?? '')) return []
  const { sender, isBot } = await members.member(user)
  if (isBot) return []

  const said = await readText(written.replace(new RegExp(`^\\s*<@${self}(\\|[^<>]*)?>[,:]?`), ''), members)
  const earlier = isNewThread ? await earlierIn(account, message, use) : ''
  const attached = message.files ?? []
  const files = attached
    .filter(({ mimetype }) => !/^(audio|video)\//.test(mimetype ?? ''))
    .map(({ id, name, mimetype, size, is_external }) => ({
      id: is_external ? undefined : id,
      name: name ?? 'file',
      mediaType: mimetype ?? undefined,
      size: size ?? undefined,
    }))
  const text = [said, earlier].filter(Boolean).join('\n\n')
  return [
    {
      type: 'message',
      // Not the event's id: a mention comes as two events.
      key: `${channel} ${ts}`,
      chat,
      to: { channel, thread },
      sender,
      isGroup: !isDirect || undefined,
      text,
      files,
      hasOtherMedia: files.length < attached.length,
      isGreeting: !text && attached.length === 0,
    },
  ]
}

/** The arrivals in what Slack has sent, by either mode. Most of what it sends is not meant for the app, and gives none. */
export async function readPayload(
  account: SlackAccount,
  payload: unknown,
  chats: KnownChats,
  use: ToolUse,
): Promise<Arrival[]> {
  const message = eventSchema.safeParse(payload).data?.event
  if (message) return readMessage(account, message, chats, use)
  const press = pressSchema.safeParse(payload).data
  if (!press) return []
  const { sender } = await membersOf(account, use).member(press.user.id, { isFresh: true })
  return press.actions.map(({ action_id, action_ts, value }) => ({
    type: 'press',
    key: `${sender.id} ${action_ts}`,
    action: action_id,
    value,
    sender,
    message: { channel: press.container.channel_id, ts: press.container.message_ts },
  }))
}

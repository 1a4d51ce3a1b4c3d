import type { IncomingHttpHeaders } from 'node:http'
import type { Sender } from '@baton/spec'
import type { ToolUse } from '../tools/tool-use.ts'

/** Whatever a service delivers. Its `key` is the same when it is delivered again. */
export type Arrival = { key: string } & (
  | ChatMessage
  | ButtonPress
  | { type: 'event'; event: unknown }
  /** Something that the builder should hear of, and that starts no run. */
  | { type: 'fault'; reason: string }
)

/** A photo or a document. Unless it has `bytes`, it is still at its service. */
export interface ChatFile {
  /** What the service knows it by. Absent if the service does not hand it out. */
  id?: string
  name: string
  mediaType?: string
  size?: number
  bytes?: Uint8Array
}

export interface ChatMessage {
  type: 'message'
  /** Names the conversation. */
  chat: string
  /** Where the reply goes. Only its own kind reads it. */
  to: Record<string, string | undefined>
  sender: Sender
  /** Must be set unless only the sender can read the reply. Nothing is remembered of them in a group. */
  isGroup?: true
  /** Its words, or its caption. */
  text?: string
  files?: ChatFile[]
  /** It has a voice message, a video or the like, which is never taken. */
  hasOtherMedia?: boolean
  /** The same for the messages that were sent as one, which need only one notice. */
  album?: string
  /** The user has only opened the chat. */
  isGreeting?: boolean
}

/** Somebody has pressed a button in a message that Baton posted. */
export interface ButtonPress {
  type: 'press'
  action: string
  value?: string
  /** It has an `email` only if the service has confirmed that, and they belong to the app's own organisation. */
  sender: Sender
  message: { channel: string; ts: string }
}

/** The chats that a trigger has taken part in. */
export interface KnownChats {
  has(chat: string): Promise<boolean>
}

/** What a listener gives its arrivals to. */
export interface Inlet {
  /** Resolves once it is stored, and only then may it be acknowledged. That takes long while the queue is full. */
  accept(arrival: Arrival): Promise<void>
  /** Says that it is listening or, without giving up, why nothing arrives. */
  report(fault?: string): Promise<void>
  /** What `saveCursor` last stored, in any process. */
  cursor: string | undefined
  saveCursor(cursor: string): Promise<void>
  webhookUrl: string
  chats: KnownChats
}

export interface WebhookRequest {
  method: string
  /** As the service knows it, without the query. */
  url: string
  query: URLSearchParams
  headers: IncomingHttpHeaders
  body: Buffer
}

export interface Receipt {
  arrivals: Arrival[]
  /** The response's body, if not `{}`. */
  answer?: string
}

export interface ReplyPart extends Pick<ChatMessage, 'to'> {
  /** The same when it is sent again after a crash. */
  id: string
  text: string
  /** Only for a service that `attaches` them. */
  files?: Omit<ReplyFile, 'to'>[]
}

export interface ReplyFile extends Pick<ChatMessage, 'to'> {
  name: string
  mediaType: string
  bytes: Uint8Array<ArrayBuffer>
}

/** A rate limit, or a refusal that trying again would not change. Other failures are thrown. */
export type Unsent = { waitMs: number } | { refusal: string }

export interface Replies<T> {
  /** Turns Markdown into as many messages as it takes. */
  split(markdown: string): string[]
  /** The least time between two messages to one chat. */
  gapMs: number
  send(trigger: T, part: ReplyPart, use: ToolUse): Promise<Unsent | undefined>
  /** Set if a reply is one message that carries its files: how many bytes those may have together. */
  attaches?: number
  /** Absent if the service takes no files from a bot as messages of their own. */
  sendFile?(trigger: T, file: ReplyFile, use: ToolUse): Promise<Unsent | undefined>
}

/** One kind's side of its service. It gets secrets and the network as a tool does. */
export interface TriggerAdapter<T> {
  /** Signs in, takes no event, and says what it found. Throws why it could not. */
  test(trigger: T, use: ToolUse): Promise<string>
  /** Goes on until `use.signal` aborts. If it throws or returns, it is started again. Without it, `test` is repeated. */
  listen?(trigger: T, inlet: Inlet, use: ToolUse): Promise<void>
  /** Whether, as this trigger is set, there is nothing to `listen` to. */
  isOnlyCalled?(trigger: T): boolean
  /** Throws `forged` unless the service sent the request. */
  receive?(trigger: T, request: WebhookRequest, use: ToolUse, chats: KnownChats): Promise<Receipt>
  /** Asks for the content of a `ChatFile`. The caller reads the body, as far as its limit. */
  fetchFile?(trigger: T, id: string, use: ToolUse): Promise<Response>
  replies?: Replies<T>
}

import type { Trigger } from '@baton/spec'
import type { Line } from './line.ts'

/** A local server that speaks one service's protocol, as a test drives it. */
export interface StandIn {
  /** Its trigger, for an agent named `desk`. */
  trigger: Trigger
  secrets: Record<string, string>
  /** The secret that it signs in with, if the stand-in checks one. */
  checks?: string
  /** Carries all that Baton sends to it. */
  line: Line
  /** Has the service deliver a text, when it can. */
  emit(text: string, chat?: number): Promise<void>
  /** Resolves once the service has delivered the same text a second time. */
  emitTwice(text: string): Promise<void>
  /** For a chat a picture, and otherwise an event that can start no run. */
  emitUnreadable(): Promise<void>
  /** Has the service deliver a document twice. Without `bytes`, it cannot be downloaded. */
  emitFile?(file: { name: string; bytes?: Buffer; caption?: string; album?: string }, chat: number): Promise<void>
  /** The statuses of requests that the service did not make. */
  forge?(text: string): Promise<number[]>
  /** Drops every event so far, as the end of its retention does. */
  expire?(): Promise<void>
  /** A chat's side of the replies. */
  chat?: Inbox
  close(): Promise<void>
}

/** Takes replies as a chat service does. */
export class Inbox {
  readonly received: { chat: string; text: string; at: number }[] = []
  /** How the next replies are answered, before any is taken. */
  readonly objections: ('limit' | 'refuse')[] = []
  limitedAt = 0

  take(chat: unknown, text: string, isTooLong: boolean): 'limit' | 'refuse' | undefined {
    const objection = isTooLong ? 'refuse' : this.objections.shift()
    if (objection === 'limit') this.limitedAt = Date.now()
    if (!objection) this.received.push({ chat: String(chat).replace(/\D/g, ''), text, at: Date.now() })
    return objection
  }

  textsTo(chat: number): string[] {
    return this.received.filter((reply) => reply.chat === String(chat)).map(({ text }) => text)
  }
}

import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { ToolUse } from '../tool-use.ts'

export const MAX_MESSAGE_BYTES = 10 * 1024 * 1024

/** The key in a call's `_meta` that holds its idempotency key. */
export const CALL_KEY = 'baton/idempotencyKey'

/** A call that is under way. */
export interface OpenCall {
  use: ToolUse
  /** The server has begun its response, and the result is to come on a stream. */
  isAwaited: boolean
  fail(error: Error): void
}

/** The means of one session. */
export interface Channel {
  transport: Transport
  /** Whether the server may remember one call in the next. It is asked once the session has started. */
  keepsState(): boolean
  /** Tells the server that the session is over. */
  leave?(): Promise<void>
  /** What the server last printed, which often says why it stopped. */
  output?(): string
}

/** The way to one server with one set of credentials. It outlives the use that made it. */
export interface ServerLink {
  /** How messages name the server. */
  label: string
  transport: 'http' | 'stdio'
  /** Links that differ in this never share a session. */
  identity: unknown
  /** How long it may take to start a session, and to list the tools. */
  connectMs: number
  /** `calls` holds the session's calls by their idempotency keys. */
  open(calls: ReadonlyMap<string, OpenCall>): Channel
  /** Takes out the credentials that the link has sent outside of any call. */
  mask<T>(data: T): T
}

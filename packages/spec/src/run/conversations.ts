/** A customer as the Conversations page shows them. */
export interface CustomerProfile {
  /** A signed-in user of a site, a member, a chat service's user, a browser, or whom a program with a key speaks for. */
  kind: 'site' | 'member' | 'channel' | 'visitor' | 'api'
  /** As their site or service knows them. */
  id: string
  name?: string
  email?: string
  phone?: string
  /** Whether Baton has proof that this is who wrote. Only such a customer is remembered. */
  isVerified: boolean
}

/**
 * Each line of a conversation is a run, so that it is stored, sent, found and erased like any other. Only an `agent` run
 * does work. The others are stored as ended: a customer's message to a `person`, an `operator`'s reply, and Baton's own `notice`.
 */
export type RunKind = 'agent' | 'person' | 'operator' | 'notice'

/** A person has been asked for, has joined, has handed back, or has not come in time. */
export type NoticeCode = 'asked' | 'joined' | 'left' | 'nobody-came'

/** A line of Baton's own. Its text is English, unless it `isCustom`: the builder's own words. */
export interface Notice {
  code: NoticeCode
  name?: string
  isCustom?: true
}

/** What an `escalate` tool asks for. The messages are the builder's own, if there are any. */
export interface Escalation {
  summary: string
  waitSeconds: number
  message?: string
  nobodyMessage?: string
}

/** While the agent is paused. `name` is the operator's, once there is one. */
export interface TakeoverView {
  state: 'waiting' | 'held'
  name?: string
}

export const MAX_COMMENT_CHARS = 2_000

export interface Rating {
  rating: 'up' | 'down'
  comment?: string
}

/** What the `remember` tool has kept on a customer. */
export interface RememberedFact {
  id: string
  text: string
  savedAt: string
}

import type { AttachmentLimits } from './attachment-limits.ts'
import type { Notice, Rating, TakeoverView } from './conversations.ts'
import type { FailedItems, Failure } from './events.ts'
import type { FileLink } from './file-links.ts'
import type { LabelledValue } from './labelled-values.ts'
import type { RunStatus } from './run-state.ts'

/** The header in which a public caller is given its token, and sends it back. */
export const VISITOR_HEADER = 'baton-visitor'

export const PARTLY_DONE = 'Part of your request may already have been carried out.'

/** A call that the caller is asked to decide, in the shape of WSO2's Agent Chat. */
export interface ApprovalRequest {
  id: string
  sessionId: string
  toolName: string
  /** The same as `summary`, for clients that show this field. */
  toolDescription: string
  /** The headline: the builder's summary, or else the tool's name in words. */
  summary: string
  /** The arguments as people read them. */
  fields: LabelledValue[]
  arguments: unknown
  batchIndex: number
  /** Those of this message's attachments that the call names. */
  files?: FileLink[]
  /** The tool has been called already, since the conversation's last answer. */
  calledBefore?: true
}

export interface ShownSource {
  title: string
  /** The address of a web page. */
  url?: string
  location?: string
}

/** All that a caller of a published project may see of its run. */
export interface CallersView {
  runId: string
  status: RunStatus
  /** The answer, as text. */
  message?: string
  /** Those that come with the answer. */
  files?: FileLink[]
  /** Never the real failure, whose text may name hosts, tools and keys. */
  error?: Failure
  /** It ended without an answer after a side effect had begun. */
  partlyDone?: true
  /** While a For each stage is at work. */
  progress?: { done: number; of: number }
  /** The answer lacks these. A retry does only them again. */
  failedItems?: FailedItems
  requests?: ApprovalRequest[]
  sources?: ShownSource[]
  /** Dry run stood in for a model. */
  simulated?: true
  /** Set if a person has been asked for, or has the conversation. Their replies come in the session's messages. */
  takeover?: TakeoverView
  /** Set if `message` is not the agent's, but says that a person has been asked for. */
  notice?: Notice
  /** Set once the conversation has been paused for a person. The session may then have replies that answer no run. */
  hadTakeover?: true
  rating?: Rating
}

export interface SessionMessage
  extends Pick<CallersView, 'runId' | 'status' | 'files' | 'sources' | 'partlyDone' | 'failedItems' | 'rating'> {
  role: 'user' | 'assistant'
  message: string
  /** When its run was made, so an agent's answer has the time of the question. */
  createdAt: string
  /** Those of a user's message. */
  attachments?: FileLink[]
  /** Set on a reply that a person wrote. */
  operator?: { name: string }
  notice?: Notice
}

export interface Session {
  sessionId: string
  messages: SessionMessage[]
  takeover?: TakeoverView
}

export interface SessionSummary {
  sessionId: string
  /** The start of its first message. */
  title: string
  updatedAt: string
  /** With `person`, one has been asked for or has the conversation. */
  waitsFor?: 'approval' | 'person'
}

export interface SessionList {
  sessions: SessionSummary[]
  nextCursor?: string
}

/** What the hosted page shows before the first message. */
export interface ChatIntro {
  title: string
  welcome?: string
  avatar?: string
  color?: string
  starters?: string[]
  /** Set for a signed-in caller. It names nobody, and differs from one user to the next. */
  userKey?: string
  /** Set if this caller may attach files. */
  attachments?: AttachmentLimits
  /** Set if facts may be kept on this caller, which it can see and erase. */
  remembers?: true
}

/** The `text` pieces since the last `reset` add up to the answer. A `status` comes whenever the view has changed. */
export type AnswerNews = { type: 'text'; text: string } | { type: 'reset' } | ({ type: 'status' } & CallersView)

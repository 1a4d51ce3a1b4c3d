import type { JsonSchema } from '../types/json-schema.ts'

/** Fields that a provider wants back unchanged, such as its reasoning or a thought signature. */
export type Echo = Record<string, unknown>

export interface ToolCall {
  id: string
  name: string
  /** As the model wrote them: JSON, unless it made a mistake. */
  arguments: string
  echo?: Echo
}

export interface AssistantMessage {
  role: 'assistant'
  text: string
  toolCalls?: ToolCall[]
  /** The provider that wrote the message. Only it may be sent the `echo` fields, here and in the calls. */
  provider?: string
  echo?: Echo
}

export type Message = { role: 'user'; text: string } | AssistantMessage | { role: 'tool'; callId: string; text: string }

/** One invocation as its agent remembers it: the task, its tool calls with their results, and the answer. */
export type Turn = Message[]

export interface ToolOffer {
  name: string
  description: string
  /** Those that the model writes. */
  parameters: JsonSchema
  /** Set on a member of a tool, such as one tool of an MCP server. */
  source?: {
    tool: string
    member: string
    isRead?: boolean
    /** All of its arguments, where some are bound. */
    parameters?: JsonSchema
  }
}

/** A tool that the model was not offered. */
export interface WithheldTool {
  name: string
  reason: string
  /** Its guard, if that is the reason. */
  when?: string
}

export interface ModelRequest {
  system: string
  messages: Message[]
  tools: ToolOffer[]
  /** The type that the answer must have. The system message states it too. */
  answerType?: JsonSchema
}

export interface Usage {
  inputTokens: number
  outputTokens: number
}

export type FinishReason = 'stop' | 'length' | 'content-filter'

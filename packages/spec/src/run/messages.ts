import type { ModelApi } from '../providers/model-api.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type { RunFile } from './run-files.ts'

/** Fields that a provider wants back unchanged, such as a signature or encrypted reasoning. */
export type Echo = Record<string, unknown>

export interface TextPart {
  type: 'text'
  text: string
  echo?: Echo
}

/** What a model thought. Builders and the model that wrote it see it, and nobody else. Its text may be empty. */
export interface ReasoningPart {
  type: 'reasoning'
  text: string
  echo?: Echo
}

export interface ToolCall {
  type: 'call'
  id: string
  name: string
  /** As the model wrote them: JSON, unless it made a mistake. */
  arguments: string
  /** The model wrote it in its text. Its chat template may drop any other kind, so it goes back as text. */
  asText?: true
  echo?: Echo
}

/** A file, by reference. How it is sent depends on what the model takes. */
export interface FilePart {
  type: 'file'
  file: RunFile
  /** The model is told that it has the file, and can ask for its text. */
  isNamedOnly?: true
  /** Set after the model's context has overflowed: no more of its text is sent, and an image is made small. */
  maxChars?: number
}

/** What people and tools can say. */
export type ContentPart = TextPart | FilePart

export type AssistantPart = TextPart | ReasoningPart | ToolCall

export interface UserMessage {
  role: 'user'
  parts: ContentPart[]
}

export interface AssistantMessage {
  role: 'assistant'
  /** In the order in which the model wrote them, which some APIs want kept. */
  parts: AssistantPart[]
  /** Who wrote it. Reasoning and `echo` fields go back only to the same provider, API and model. */
  provider?: string
  api?: ModelApi
  model?: string
}

export interface ToolMessage {
  role: 'tool'
  callId: string
  parts: ContentPart[]
}

export type Message = UserMessage | AssistantMessage | ToolMessage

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
  /** Set if the response must call one of the tools. */
  toolChoice?: 'required'
}

export type FinishReason = 'stop' | 'length' | 'content-filter'

export const textParts = (text: string): TextPart[] => (text ? [{ type: 'text', text }] : [])

export const userMessage = (text: string, files: RunFile[] = []): UserMessage => ({
  role: 'user',
  parts: [...textParts(text), ...files.map((file): FilePart => ({ type: 'file', file }))],
})

export const assistantMessage = (text: string): AssistantMessage => ({ role: 'assistant', parts: textParts(text) })

const partsOf = (message: Message | undefined): (AssistantPart | FilePart)[] => message?.parts ?? []

/** What a message says, which leaves out its reasoning and its calls. */
export const textOf = (message: Message | undefined): string =>
  partsOf(message).reduce((text, part) => (part.type === 'text' ? text + part.text : text), '')

export const reasoningOf = (message: Message | undefined): string =>
  partsOf(message)
    .flatMap((part) => (part.type === 'reasoning' && part.text.trim()) || [])
    .join('\n\n')

export const filePartsOf = (message: Message | undefined): FilePart[] =>
  partsOf(message).filter((part) => part.type === 'file')

export const filesOf = (message: Message | undefined): RunFile[] => filePartsOf(message).map(({ file }) => file)

export const toolCallsOf = (message: Message | undefined): ToolCall[] =>
  partsOf(message).filter((part) => part.type === 'call')

/** A copy with each call changed. `index` is its place among the calls. */
export function mapToolCalls(
  message: AssistantMessage,
  change: (call: ToolCall, index: number) => ToolCall,
): AssistantMessage {
  let index = 0
  return { ...message, parts: message.parts.map((part) => (part.type === 'call' ? change(part, index++) : part)) }
}

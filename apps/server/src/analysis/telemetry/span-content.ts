import {
  type ModelSpan,
  type PlainMessage,
  parseArguments,
  plainMessage,
  type RunFile,
  type Span,
  toolCallsOf,
  valueAsText,
} from '@baton/spec'
import type { Attributes } from '@opentelemetry/api'

/** A model call's input, as its trace has it. */
export interface TracedRequest {
  messages: PlainMessage[]
}

const text = (content: string) => ({ type: 'text', content })

/** By reference: bytes never go into a span. */
const fileParts = (files: RunFile[] = []) =>
  files.map(({ name, mediaType, sha256 }) => ({
    type: 'file',
    modality: /^(image|audio|video)(?=\/)/.exec(mediaType)?.[0] ?? 'document',
    mime_type: mediaType,
    file_id: sha256,
    name,
  }))

function partsOf(message: PlainMessage): object[] {
  if (message.role === 'tool')
    return [{ type: 'tool_call_response', id: message.callId, response: message.text }, ...fileParts(message.files)]
  return [
    ...(message.reasoning ? [{ type: 'reasoning', content: message.reasoning }] : []),
    ...(message.text ? [text(message.text)] : []),
    ...fileParts(message.files),
    ...(message.toolCalls ?? []).map((call) => {
      return { type: 'tool_call', id: call.id, name: call.name, arguments: parseArguments(call) ?? call.arguments }
    }),
  ]
}

export function finishReasonOf({ message, finishReason }: ModelSpan): string | undefined {
  return finishReason === 'stop' && toolCallsOf(message).length > 0 ? 'tool_call' : finishReason?.replace('-', '_')
}

function valuesOf(span: Span, request: TracedRequest | undefined): Record<string, unknown> {
  const answer = (parts: object[], reason?: string) => [{ role: 'assistant', parts, finish_reason: reason }]
  switch (span.kind) {
    case 'agent':
      return {
        'gen_ai.input.messages': [{ role: 'user', parts: [text(span.task), ...fileParts(span.files)] }],
        'gen_ai.output.messages':
          span.output === undefined ? undefined : answer([text(valueAsText(span.output))], 'stop'),
      }
    case 'model':
      return {
        'gen_ai.system_instructions': [text(span.system)],
        'gen_ai.input.messages': request?.messages.map((message) => ({ role: message.role, parts: partsOf(message) })),
        'gen_ai.output.messages': span.message && answer(partsOf(plainMessage(span.message)), finishReasonOf(span)),
        'gen_ai.tool.definitions': span.tools.map(({ name, description, parameters }) => {
          return { type: 'function', name, description, parameters }
        }),
      }
    case 'tool':
      return {
        'gen_ai.tool.call.arguments': span.arguments,
        'gen_ai.tool.call.result': span.output,
        'baton.tool.files': span.files,
      }
    case 'approval':
      return {
        'baton.approval.by': span.decision?.by,
        'baton.approval.reason': span.decision?.reason,
        'baton.approval.arguments': span.decision?.arguments,
      }
  }
}

/** The opt-in attributes: all that users, models and tools wrote. The conventions have structured values as JSON. */
export function spanContent(span: Span, request: TracedRequest | undefined): Attributes {
  const entries = Object.entries(valuesOf(span, request))
  return Object.fromEntries(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, valueAsText(value)]])))
}

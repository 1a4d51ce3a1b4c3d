import {
  type AssistantMessage,
  type AssistantPart,
  actionOf,
  blockWords,
  type GuardrailNote,
  isEverywhere,
  own,
  type ReasoningPart,
  textOf,
  textParts,
  toolCallsOf,
} from '@baton/spec'
import type { ModelCall } from '../ports.ts'
import type { Step } from '../run-scope.ts'
import type { Guard } from './guard.ts'
import { maskStream } from './mask-stream.ts'
import { Masker } from './masker.ts'

export interface Streams extends Pick<ModelCall, 'onText' | 'onReasoning'> {
  /** Passes on the text that is still held back, once the response is whole. */
  flush?(): void
}

/** Words that have been streamed cannot be taken back, so an answer that may yet be blocked is not streamed. */
export async function guardStreams(guard: Guard, listeners: Streams): Promise<Streams> {
  const { seekers } = await guard.masker('output')
  const mayBlock =
    guard.judges('output').length > 0 ||
    seekers.some(({ guardrail, fault }) => fault || actionOf(guardrail) === 'block')
  if (seekers.length === 0) return mayBlock ? { ...listeners, onText: () => {} } : listeners
  const onText = mayBlock ? () => {} : maskStream(seekers, listeners.onText)
  return { onText, onReasoning: maskStream(seekers, listeners.onReasoning), flush: () => onText('', true) }
}

/** What can be read in an echo. The rest is signatures and encrypted blocks, where any finding would be chance. */
function readableIn(echo: unknown): string[] {
  if (typeof echo !== 'object' || echo === null) return []
  return Object.entries(echo).flatMap(([key, value]) =>
    typeof value === 'string' && ['text', 'summary'].includes(key) ? value : readableIn(value),
  )
}

/** An `echo` is a signature of the text as it was, or holds a copy or a summary of it, so it goes if anything is found. */
export function maskedReasoning(part: ReasoningPart, masker: Masker): ReasoningPart {
  const text = masker.text(part.text)
  const isClean = text === part.text && readableIn(part.echo).every((copy) => masker.text(copy) === copy)
  return isClean ? part : { type: 'reasoning', text }
}

/** A finding may reach over several parts, so where there is one, the first text part gets the whole text. */
function withText(parts: AssistantPart[], text: string): AssistantPart[] {
  const first = parts.findIndex(({ type }) => type === 'text')
  return parts.flatMap((part, index) => (part.type !== 'text' ? part : index === first ? { ...part, text } : []))
}

/** A model's response as it may be logged. If it is blocked, all that is left of it is the builder's words. */
export async function guardResponse(
  step: Step,
  guard: Guard,
  message: AssistantMessage,
): Promise<{ message: AssistantMessage; blocked?: string }> {
  const answer = await guard.masker('output')
  const thoughts = new Masker(answer.seekers)
  // A guardrail that lets a thing in at all lets a tool be called with it.
  const calls = new Masker(answer.seekers.filter(({ guardrail }) => isEverywhere(guardrail)))
  const text = answer.text(textOf(message))
  const parts = (answer.total > 0 ? withText(message.parts, text) : message.parts).map((part): AssistantPart => {
    if (part.type === 'call') return { ...part, arguments: calls.text(part.arguments) }
    return part.type === 'text' ? part : maskedReasoning(part, thoughts)
  })
  const notes: GuardrailNote[] = [
    ...answer.notes('output'),
    ...calls.notes('output'),
    ...thoughts.notes('output', false),
  ]
  // The words that lead to a call are no answer, and nobody outside has seen them.
  const block = await guard.conclude(step, { on: 'output', notes, text: toolCallsOf(message).length > 0 ? '' : text })
  if (!block) return { message: { ...message, parts } }
  const words = blockWords(own(step.run.project.guardrails, block.guardrail))
  return { message: { ...message, parts: textParts(words) }, blocked: block.guardrail }
}

import {
  type AssistantMessage,
  type AssistantPart,
  actionOf,
  blockWords,
  GUARDED_PLACES,
  type GuardrailNote,
  own,
  placesOf,
  textOf,
  textParts,
  toolCallsOf,
} from '@baton/spec'
import type { ModelCall } from '../ports.ts'
import type { Step } from '../run-scope.ts'
import type { Guard } from './guard.ts'
import { maskStream } from './mask-stream.ts'
import { Masker } from './masker.ts'

type Listeners = Pick<ModelCall, 'onText' | 'onReasoning'>

/** Words that have been streamed cannot be taken back, so an answer that may yet be blocked is not streamed. */
export async function guardStreams(guard: Guard, listeners: Listeners): Promise<Listeners> {
  const { seekers } = await guard.masker('output')
  const mayBlock = guard.judges('output').length > 0 || seekers.some(({ guardrail }) => actionOf(guardrail) === 'block')
  const masked = (pass: (text: string) => void) => (seekers.length > 0 ? maskStream(seekers, pass) : pass)
  return { onText: mayBlock ? () => {} : masked(listeners.onText), onReasoning: masked(listeners.onReasoning) }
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
  const calls = new Masker(
    answer.seekers.filter(({ guardrail }) => GUARDED_PLACES.every((place) => placesOf(guardrail).includes(place))),
  )
  const text = answer.text(textOf(message))
  const parts = (answer.total > 0 ? withText(message.parts, text) : message.parts).map((part): AssistantPart => {
    if (part.type === 'call') return { ...part, arguments: calls.text(part.arguments) }
    if (part.type === 'text') return part
    const masked = thoughts.text(part.text)
    // Its `echo` is a signature of the text as it was, or a copy of it.
    return masked === part.text ? part : { type: 'reasoning', text: masked }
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

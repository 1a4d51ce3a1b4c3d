import { createHash } from 'node:crypto'
import {
  type KeptStep,
  type Message,
  type ModelRequest,
  mapToolCalls,
  type NewEvent,
  type Project,
  writeJson,
} from '@baton/spec'
import type { Model } from './ports.ts'

/** Two steps have the same key only if all that can change their outcome is the same. */
export const keyOf = (...parts: unknown[]): string =>
  createHash('sha256').update(writeJson(parts)).digest('base64url').slice(0, 22)

/** A call's id is made up anew in each run, and says only which result belongs to it. */
function withNumberedCalls(messages: Message[]): Message[] {
  const numbers = new Map<string, string>()
  const numberOf = (id: string) => numbers.get(id) ?? (numbers.set(id, String(numbers.size)).get(id) as string)
  return messages.map((message) => {
    if (message.role === 'tool') return { ...message, callId: numberOf(message.callId) }
    return message.role === 'user' ? message : mapToolCalls(message, (call) => ({ ...call, id: numberOf(call.id) }))
  })
}

/** Undefined for Dry run, which costs nothing. */
export function keyOfRequest(model: Model, request: ModelRequest, guardrails?: Project['guardrails']) {
  if (model.simulated) return undefined
  const { provider, address, name, settings } = model
  return keyOf(
    { ...settings, provider, address, name },
    { ...request, messages: withNumberedCalls(request.messages) },
    guardrails,
  )
}

/**
 * The steps of earlier runs that a run may take. Each is taken once, so two equal requests of one run get two
 * responses, as they would from a model.
 */
export class EarlierSteps {
  private readonly byKey = new Map<string, KeptStep[]>()

  /** A key is looked up in the first of the `sources` that has it. The run's `log` tells what it has taken already. */
  constructor(sources: KeptStep[][], log: NewEvent[] = []) {
    for (const steps of sources) {
      const known = new Set(this.byKey.keys())
      for (const step of steps) {
        if (!known.has(step.key)) this.byKey.set(step.key, [...(this.byKey.get(step.key) ?? []), step])
      }
    }
    for (const event of log) if ('reused' in event && event.reused) this.take(event.key)
  }

  take(key: string | undefined): KeptStep | undefined {
    return key === undefined ? undefined : this.byKey.get(key)?.shift()
  }
}

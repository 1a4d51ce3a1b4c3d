import type { RunLog } from '@baton/engine'
import { isRecord, type NewEvent, type Project, parentSpanId, valueAt } from '@baton/spec'

// A run is pinned to a snapshot of its document, so its stored events only point to the long instructions in that.

const MIN_CHARS = 1_000

/** A stretch of the string at `path` in the document. */
type Quotation = { path: string[]; from: number; to: number }

/** Stands where an event has a text. */
type Quoting = (string | Quotation)[]

function* longTexts(value: unknown, path: string[]): Generator<[string, string[]]> {
  if (typeof value === 'string' && value.length >= MIN_CHARS) yield [value, path]
  if (!isRecord(value) && !Array.isArray(value)) return
  for (const [key, child] of Object.entries(value)) yield* longTexts(child, [...path, key])
}

const pathsByDocument = new WeakMap<Project, Map<string, string[]>>()

/** The stretches of an instruction that a system message has as they are written: those between its placeholders. */
function passagesOf(text: string, document: Project): [string, Quotation][] {
  if (text.length < MIN_CHARS) return []
  const paths = pathsByDocument.get(document) ?? new Map(longTexts(document, []))
  pathsByDocument.set(document, paths)
  const path = paths.get(text)
  if (!path) return []
  let to = 0
  return text.split(/\{\{[^{}]*\}\}/).flatMap((stretch): [string, Quotation][] => {
    const passage = stretch.trim()
    if (passage.length < MIN_CHARS) return []
    const from = text.indexOf(passage, to)
    to = from + passage.length
    return [[passage, { path, from, to }]]
  })
}

function quote(text: string, passages: [string, Quotation][]): string | Quoting {
  const parts: Quoting = []
  let end = 0
  for (const [passage, quotation] of passages) {
    const start = text.indexOf(passage, end)
    if (start < 0) continue
    parts.push(text.slice(end, start), quotation)
    end = start + passage.length
  }
  return parts.length > 0 ? [...parts, text.slice(end)] : text
}

/** A copy with `change` applied to its instructions or its system message. */
function mapPrompt<T extends NewEvent>(event: T, change: (text: string) => string | Quoting): T {
  if (event.type === 'model.started' && event.system) return { ...event, system: change(event.system) }
  if (event.type !== 'agent.started') return event
  return { ...event, instructions: event.instructions.map((block) => ({ ...block, text: change(block.text) })) }
}

/** Stores events with quotations in them. `earlier` is the log so far. */
export function quotingLog(log: RunLog, document: Project, earlier: NewEvent[]): RunLog {
  const passagesByAgent = new Map<string, [string, Quotation][]>()
  function passagesFor(event: NewEvent) {
    if (event.type === 'agent.started') {
      const passages = event.instructions.flatMap(({ text }) => passagesOf(text, document))
      passagesByAgent.set(event.spanId, passages)
    }
    const agentId = event.type === 'model.started' ? parentSpanId(event.spanId) : event.spanId
    return passagesByAgent.get(agentId ?? '') ?? []
  }
  earlier.forEach(passagesFor)
  function quoted(event: NewEvent): NewEvent {
    const passages = passagesFor(event)
    if (passages.length === 0) return event
    return mapPrompt(event, (text) =>
      quote(text, event.type === 'agent.started' ? passagesOf(text, document) : passages),
    )
  }
  return { append: (batch) => log.append({ ...batch, events: batch.events.map(quoted) }) }
}

export const hasQuotations = (event: NewEvent): boolean =>
  (event.type === 'model.started' && Array.isArray(event.system)) ||
  (event.type === 'agent.started' && event.instructions.some(({ text }) => Array.isArray(text)))

/** The event as the engine made it. */
export function unquoted<T extends NewEvent>(event: T, document: Project): T {
  const textOf = (part: Quoting[number]) =>
    typeof part === 'string' ? part : (valueAt(document, part.path) as string).slice(part.from, part.to)
  return mapPrompt(event, (text: string | Quoting) => (Array.isArray(text) ? text.map(textOf).join('') : text))
}

/*
 * The spec's types, for the published declarations. Those may import nothing, and the spec's are inferred from zod.
 * tsc writes out an inferred type in full, so each one here is inferred from a call.
 */
import type * as spec from '@baton/spec'

/**
 * The same type, with no names left in it for tsc to refer to. A union loses its name as its members pass through
 * tuples, and a field its annotation as its key is spelled anew.
 */
type Expand<T> = T extends unknown[]
  ? [Expand<T[number]>[0][]]
  : T extends object
    ? [{ [K in keyof T as `${K & string}`]: Expand<T[K]>[0] }]
    : [T]

const expand = <T>() => undefined as Expand<T>[0]

const project = expand<spec.Project>()
const logEvent = expand<spec.PlainEvent>()
const traceSpan = expand<spec.TraceSpan>()
const run = expand<spec.Run>()
const api = expand<spec.ModelApi>()
const preset = expand<spec.PresetName>()

/** The project document, as the canvas imports and exports it. */
export type Project = typeof project
/** An event of a run's log, or a piece of any model's text. */
export type LogEvent = typeof logEvent
/** One step of a run: an agent, a model call, a tool call or an approval. */
export type TraceSpan = typeof traceSpan
export type RunFields = typeof run
export type ModelApi = typeof api
export type Preset = typeof preset

/*
 * A span's id is the path of its step: `a.t1-0.a.m2` is the second model call of the agent that the top agent's first
 * response called first. The same step always has the same id, which is how a resumed run finds what is already done.
 */

export const ROOT_SPAN_ID = 'a'

export const modelSpanId = (agentSpanId: string, iteration: number): string => `${agentSpanId}.m${iteration}`

export const summarySpanId = (agentSpanId: string): string => `${agentSpanId}.s`

export const toolSpanId = (agentSpanId: string, iteration: number, index: number): string =>
  `${agentSpanId}.t${iteration}-${index}`

/** `before` steps are the calls of iteration 0. */
export const beforeSpanId = (agentSpanId: string, index: number): string => toolSpanId(agentSpanId, 0, index)

/** The agents of a chain of hand-offs stand side by side, below the one where it began. Counted from 1. */
export const handoffSpanId = (originSpanId: string, number: number): string => `${originSpanId}.h${number}`

export const stageSpanId = (sequenceSpanId: string, number: number): string => `${sequenceSpanId}.n${number}`

/** Counted from 1. Undefined unless the span is a stage. */
export const numberOfStage = (spanId: string): number | undefined => Number(/\.n(\d+)$/.exec(spanId)?.[1]) || undefined

/** The items of a For each stage stand below it. Counted from 1. */
export const itemSpanId = (stageSpanId: string, number: number): string => `${stageSpanId}.i${number}`

/** The id of the nearest item that a step is, or is part of. */
export const itemAround = (spanId: string): string | undefined => /^.*\.i\d+(?=\.|$)/.exec(spanId)?.[0]

export const approvalSpanId = (toolSpanId: string): string => `${toolSpanId}.p`

export const subAgentSpanId = (toolSpanId: string): string => `${toolSpanId}.a`

/** Whether a step is part of some sub-agent's work. */
export const isDelegated = (spanId: string): boolean => /\.a(\.|$)/.test(spanId)

export function parentSpanId(spanId: string): string | null {
  const cut = spanId.lastIndexOf('.')
  return cut < 0 ? null : spanId.slice(0, cut)
}

/** Where a call stands: the iteration whose response made it, and its place among that response's calls. */
export function placeOfCall(spanId: string): { iteration: number; index: number } | undefined {
  const [, iteration, index] = /\.t(\d+)-(\d+)$/.exec(spanId) ?? []
  return iteration ? { iteration: Number(iteration), index: Number(index) } : undefined
}

export const isBelow = (spanId: string, ancestorId: string): boolean => spanId.startsWith(`${ancestorId}.`)

export const isWithin = (spanId: string, ancestorId: string): boolean =>
  spanId === ancestorId || isBelow(spanId, ancestorId)

import type { FailedItems } from './events.ts'
import { type AgentSpan, type RunState, spanOfKind } from './run-state.ts'
import { isBelow, itemSpanId } from './span-ids.ts'
import { valueAsText } from './transcript.ts'

/** The code of an item that did not run, because it had failed in the stage before. */
export const FAILED_EARLIER = 'failed-earlier'

/** The items of a For each stage that have started, in the list's order. */
export const itemsOf = (state: RunState, { id, forEach }: AgentSpan): AgentSpan[] =>
  Array.from({ length: forEach?.count ?? 0 }).flatMap(
    (_, index) => spanOfKind(state, 'agent', itemSpanId(id, index + 1)) ?? [],
  )

export const failedItemsOf = (state: RunState, stage: AgentSpan): AgentSpan[] =>
  itemsOf(state, stage).filter(({ status }) => status === 'failed')

/** Those of a run, or those below one of its steps. Undefined if none has failed. An item counts once along a chain of stages. */
export function countFailedItems(state: RunState, below?: string): FailedItems | undefined {
  const total = { count: 0, of: 0 }
  for (const stage of state.lists) {
    if (below && !isBelow(stage.id, below)) continue
    total.count += failedItemsOf(state, stage).filter(({ error }) => error?.code !== FAILED_EARLIER).length
    if (!stage.forEach?.isChained) total.of += stage.forEach?.count ?? 0
  }
  return total.count > 0 ? total : undefined
}

export const describeFailedItems = ({ count, of }: FailedItems): string =>
  `${count.toLocaleString('en')} of ${of.toLocaleString('en')} items failed, so this answer is not complete.`

/** What follows these words in a failure is about that file alone, so whoever attached it may be told. */
export const unreadableTable = (name: string): string => `${name} cannot be read as a table.`

/** An answer for a caller who may be shown nothing else. A typed one stays JSON, and has its failures inside. */
export const answerText = (output: unknown, failed: FailedItems | undefined): string =>
  failed && typeof output === 'string' ? `${output}\n\n${describeFailedItems(failed)}` : valueAsText(output)

/** How far the outermost For each stage that is at work has come. */
export function itemProgress(state: RunState): { done: number; of: number } | undefined {
  const stage = state.lists.find(({ endedAt }) => !endedAt)
  return stage?.forEach && { done: stage.endedItems ?? 0, of: stage.forEach.count }
}

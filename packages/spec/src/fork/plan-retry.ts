import { BatonError } from '../baton-error.ts'
import { sameData } from '../diff/same-data.ts'
import { withoutLooks } from '../diff/without-looks.ts'
import { agentIdOf, agentNamesById } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { effectsOf } from '../run/effects.ts'
import { type NewEvent, newEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { itemsOf } from '../run/items.ts'
import { endedEarly, hasEnded, type RunState, type Span, spanOfKind } from '../run/run-state.ts'
import { DraftView } from './draft-view.ts'
import type { Original } from './plan-fork.ts'
import { reusedEvent } from './reused-event.ts'
import { type ItemRetry, stepsAfterItems } from './steps-after-items.ts'
import { stepsToRetry } from './steps-to-retry.ts'

/** Undefined if no item failed, or if a run that ended early would then repeat a side effect. That run just goes on. */
function itemsToRetry(project: Project, state: RunState): ItemRetry | undefined {
  const retry = stepsAfterItems(project, state)
  if (retry.items.length === 0) return undefined
  const hasActed = ({ id }: Span) => effectsOf(state, id).length > 0 || state.acted.some((call) => call.id === id)
  if (endedEarly(state.status)) return retry.followers.some(hasActed) ? undefined : retry
  const list = state.lists.find((stage) => retry.dropped.has(stage.id) && hasActed(stage))
  if (!list) return retry
  const remedy = 'Send the failed items in a new message instead.'
  throw new BatonError(
    'cannot-retry',
    `${list.name} has since acted on a list of its own, and would do so again. ${remedy}`,
  )
}

function keptEvents({ project, events }: Original, state: RunState, now: Project, items?: ItemRetry): NewEvent[] {
  const redone = stepsToRetry(state, items?.items ?? [])
  for (const id of items?.reopened ?? []) redone.reopened.add(id)
  for (const id of items?.dropped ?? []) {
    redone.dropped.add(id)
    redone.reopened.delete(id)
  }
  // The engine would take the steps that the fork reused for a sign that the call had been approved.
  if ([...redone.dropped].some((id) => spanOfKind(state, 'approval', id)?.begunWith !== undefined)) {
    throw new BatonError('cannot-retry', 'This fork ended before its call was approved. Fork the original again.')
  }
  const view = new DraftView(now, project, state)
  try {
    for (const id of redone.reopened) view.toolOf(id)
    const kept = events.flatMap((event) => reusedEvent(event, redone, view) ?? [])
    view.assertSameSteps(foldEvents(kept))
    return kept
  } catch (error) {
    if (!(error instanceof BatonError)) throw error
    const message =
      'The agents have changed too much for this run to go on. Send a new message: they are told what was already done.'
    throw new BatonError('cannot-retry', message)
  }
}

/**
 * The log that goes on from where a run failed or was stopped, or from its failed items, on the document as it is `now`. `user` is what
 * is now known of a signed-in caller.
 */
export function planRetry(original: Original, now: Project, user?: Record<string, unknown>): NewEvent[] {
  const { id: runId, project, events } = original
  const state = foldEvents(events)
  const items = hasEnded(state.status) && !state.escalation ? itemsToRetry(project, state) : undefined
  if (!endedEarly(state.status) && !items) {
    const message = 'Only a run that has failed or was stopped, or that has failed items, can be tried again.'
    throw new BatonError('cannot-retry', message)
  }
  const hasAnswers = state.lists.some((stage) => itemsOf(state, stage).some(({ status }) => status === 'completed'))
  const isUnchanged = sameData(withoutLooks(project), withoutLooks(now))
  // A run with no step below its top agent may have had its message blocked, which is checked only at the start.
  // Where nothing can be done twice, and no item paid for twice, an edit gets to apply to every step.
  const startsOver = state.spans.size <= 1 || !(state.acted.length > 0 || hasAnswers || isUnchanged)
  if (state.error?.code === 'log-limit' && !startsOver) {
    throw new BatonError('cannot-retry', "This run's log is full, so it cannot go on. Send a new message instead.")
  }
  const agent = agentNamesById(now).get(agentIdOf(project, state.agent)) ?? state.agent
  const firstRunId = startsOver ? undefined : (state.retryOf?.firstRunId ?? runId)
  const renewed = items
    ? { ...state.retryOf?.renewed, ...Object.fromEntries(items.followers.map(({ id }) => [id, runId])) }
    : state.retryOf?.renewed
  const retried = newEvent('run.retried', null, { runId, firstRunId, renewed })
  const first = events[0] as NewEvent<'run.created'>
  const created = { ...first, agent, ...(user && { context: { ...first.context, user }, signedIn: true as const }) }
  const kept = startsOver ? [] : keptEvents(original, state, now, items)
  return [...[created, ...kept].map((event) => ({ ...event, at: retried.at })), retried]
}

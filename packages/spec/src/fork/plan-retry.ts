import { BatonError } from '../baton-error.ts'
import { sameData } from '../diff/same-data.ts'
import { withoutLooks } from '../diff/without-looks.ts'
import { agentIdOf, agentNamesById } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { effectsOf } from '../run/effects.ts'
import { type NewEvent, newEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { endedEarly, type RunState, spanOfKind } from '../run/run-state.ts'
import { DraftView } from './draft-view.ts'
import type { Original } from './plan-fork.ts'
import { reusedEvent } from './reused-event.ts'
import { stepsToRetry } from './steps-to-retry.ts'

function keptEvents({ project, events }: Original, state: RunState, now: Project): NewEvent[] {
  const redone = stepsToRetry(state)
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
 * The log that goes on from where a run failed or was stopped, on the document as it is `now`. `user` is what
 * is now known of a signed-in caller.
 */
export function planRetry(original: Original, now: Project, user?: Record<string, unknown>): NewEvent[] {
  const { id: runId, project, events } = original
  const state = foldEvents(events)
  if (!endedEarly(state.status)) {
    throw new BatonError('cannot-retry', 'Only a run that has failed or was stopped can be tried again.')
  }
  // Where nothing can be done twice, an edit gets to apply to every step.
  const startsOver =
    state.spans.size === 0 || !(effectsOf(state).length > 0 || sameData(withoutLooks(project), withoutLooks(now)))
  if (state.error?.code === 'log-limit' && !startsOver) {
    throw new BatonError('cannot-retry', "This run's log is full, so it cannot go on. Send a new message instead.")
  }
  const agent = agentNamesById(now).get(agentIdOf(project, state.agent)) ?? state.agent
  const firstRunId = startsOver ? undefined : (state.retryOf?.firstRunId ?? runId)
  const retried = newEvent('run.retried', null, { runId, firstRunId })
  const first = events[0] as NewEvent<'run.created'>
  const created = { ...first, agent, ...(user && { context: { ...first.context, user }, signedIn: true as const }) }
  const kept = startsOver ? [] : keptEvents(original, state, now)
  return [...[created, ...kept].map((event) => ({ ...event, at: retried.at })), retried]
}

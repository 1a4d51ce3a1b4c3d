import { BatonError } from '../baton-error.ts'
import { sameData } from '../diff/same-data.ts'
import { agentIdOf, agentNamesById } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { effectsOf } from '../run/effects.ts'
import { type NewEvent, newEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { nearestAgent, type RunState, spanOfKind } from '../run/run-state.ts'
import { callsOfTool } from '../tools/call-settings.ts'
import { DraftView } from './draft-view.ts'
import { ENDINGS, type Original, unpaid } from './plan-fork.ts'
import { hasSideEffects } from './side-effects.ts'
import { stepsToRetry } from './steps-to-retry.ts'

/** An idempotent call counts too, since only its own key keeps it from being made twice. */
function mayHaveActed(state: RunState, project: Project): boolean {
  if (effectsOf(state).length > 0) return true
  return [...state.spans.values()].some((span) => {
    if (span.kind !== 'tool') return false
    const tools = behaviourOf(project, nearestAgent(state, span.id)?.name ?? '')?.tools
    const tool = own(tools, span.memberOf ?? span.name)
    return tool && callsOfTool(tool).some((call) => call.idempotent && hasSideEffects(call, project))
  })
}

function keptEvents({ project, events }: Original, state: RunState, now: Project): NewEvent[] {
  const { dropped, reopened } = stepsToRetry(state)
  // The engine would take the steps that the fork reused for a sign that the call had been approved.
  if ([...dropped].some((id) => spanOfKind(state, 'approval', id)?.begunWith !== undefined)) {
    throw new BatonError('cannot-retry', 'This fork ended before its call was approved. Fork the original again.')
  }
  const view = new DraftView(now, project, state)
  try {
    for (const id of reopened) view.toolOf(id)
    const kept = events.flatMap((event) => {
      if (event.spanId === null) return event.type === 'run.recalled' ? event : []
      const goesOn = reopened.has(event.spanId)
      if (dropped.has(event.spanId) || (goesOn && ENDINGS.includes(event.type))) return []
      return unpaid(view.updated(event, goesOn))
    })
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
  if (state.status !== 'failed' && state.status !== 'cancelled') {
    throw new BatonError('cannot-retry', 'Only a run that has failed or was stopped can be tried again.')
  }
  // Where nothing can be done twice, an edit gets to apply to every step.
  const startsOver = state.spans.size === 0 || !(mayHaveActed(state, project) || sameData(project, now))
  const agent = agentNamesById(now).get(agentIdOf(project, state.agent)) ?? state.agent
  const firstRunId = startsOver ? undefined : (state.retryOf?.firstRunId ?? runId)
  const retried = newEvent('run.retried', null, { runId, firstRunId })
  const first = events[0] as NewEvent<'run.created'>
  const created = { ...first, agent, ...(user && { context: { ...first.context, user }, signedIn: true as const }) }
  const kept = startsOver ? [] : keptEvents(original, state, now)
  return [...[created, ...kept].map((event) => ({ ...event, at: retried.at })), retried]
}

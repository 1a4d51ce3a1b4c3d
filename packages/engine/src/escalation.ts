import { askedNotice, type EventFields, type RunState } from '@baton/spec'
import type { Outcome } from './ports.ts'
import { failed } from './run-scope.ts'

// Once a call has asked for a person, the run winds down: what is under way finishes, and nothing new begins. Each agent
// then answers with the notice, so that it remembers a whole turn.

/** What a step answers in place of more work. Like a question, it is not held to a result type. */
export const personAsked = ({ escalation }: RunState): Outcome | undefined =>
  escalation && { status: 'completed', output: askedNotice(escalation).output, isQuestion: true }

export const LEFT_TO_PERSON = failed('person-asked', 'A person was asked for, so this call did not run.')

/** How such a run completes, whatever else became of its steps. A fork only shows what would happen. */
export const escalatedEnding = ({ escalation, forkOf }: RunState): EventFields['run.completed'] | undefined =>
  escalation && { ...askedNotice(escalation), escalation, takeover: forkOf ? undefined : { state: 'waiting' } }

import { foldEvents, runLimits } from '@baton/spec'
import { EarlierSteps } from './earlier-steps.ts'
import type { RunInputs } from './execute-run.ts'
import { Guard } from './guardrails/guard.ts'
import { Journal } from './journal.ts'
import { RunFacts } from './run-facts.ts'
import { RunMemory } from './run-memory.ts'
import type { RunScope } from './run-scope.ts'
import { Wakeups } from './wakeups.ts'

/** A write that the log refuses aborts `stop`. */
export function createRunScope(inputs: Omit<RunInputs, 'signal'>, stop: AbortController): RunScope {
  const { id, conversationId, project, files, resolveModel, tools, onDelta = () => {} } = inputs
  const state = foldEvents(inputs.events)
  const journal = new Journal(state, inputs.events, inputs.log, (error) => stop.abort(error))
  const memory = new RunMemory(state, journal, inputs.memory)
  return {
    id,
    conversationId,
    project,
    limits: runLimits(project),
    state,
    journal,
    memory,
    facts: new RunFacts(project, state, journal, inputs.openFacts),
    files,
    wakeups: new Wakeups(),
    resolveModel,
    tools,
    guard: Object.keys(project.guardrails ?? {}).length > 0 ? new Guard(project) : undefined,
    earlier: inputs.earlierSteps && new EarlierSteps(inputs.earlierSteps, inputs.events),
    onDelta,
  }
}

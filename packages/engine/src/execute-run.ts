import {
  applyEvent,
  foldEvents,
  hasEnded,
  type NewEvent,
  type Project,
  pendingApprovals,
  ROOT_SPAN_ID,
  type RunState,
  runLimits,
  type TextDelta,
} from '@baton/spec'
import { invokeAgent } from './invoke-agent.ts'
import { Journal } from './journal.ts'
import type { CallTool, Memory, Outcome, ResolveModel, RunLog } from './ports.ts'
import { RunLimitError } from './run-limits.ts'
import { RunMemory } from './run-memory.ts'
import { failed, type RunScope } from './run-scope.ts'
import { Wakeups } from './wakeups.ts'
import { withAbort } from './with-abort.ts'

export interface RunInputs {
  id: string
  /** The document that the run is pinned to. */
  project: Project
  /** The run's log so far, from `run.created` on. */
  events: NewEvent[]
  log: RunLog
  memory: Memory
  resolveModel: ResolveModel
  callTool: CallTool
  /** Stops the run where it is, model calls included, without a word in the log. For a cancel or a shutdown. */
  signal: AbortSignal
  onDelta?(delta: TextDelta): void
}

export interface Execution {
  /** Resolves when the log says that the run has ended or waits. Rejects if it was stopped, or a port failed. */
  done: Promise<RunState>
  /** Tells the run of a decision that somebody else has added to its log meanwhile. */
  deliver(decision: NewEvent<'approval.decided'>): void
}

async function driveTopAgent(run: RunScope, stop: AbortSignal): Promise<Outcome> {
  const { state, limits, wakeups } = run
  const deadline = {
    ms: limits.seconds * 1000 - state.workMs,
    reason: new RunLimitError('seconds', `${limits.seconds} seconds of work`),
  }
  try {
    return await withAbort(stop, deadline, async ({ signal }) => {
      for (;;) {
        const seen = wakeups.count
        const step = { run, signal, spanId: ROOT_SPAN_ID, hasContext: true }
        const outcome = await invokeAgent(step, { agent: state.agent, task: state.message })
        if (outcome.status !== 'waiting' || wakeups.count === seen) return outcome
      }
    })
  } catch (error) {
    if (!(error instanceof RunLimitError)) throw error
    run.journal.record('agent.failed', ROOT_SPAN_ID, { error: { code: error.code, message: error.message } })
    return failed(error.code, error.message)
  }
}

async function drive(run: RunScope, stop: AbortSignal): Promise<RunState> {
  const { state, journal } = run
  if (hasEnded(state.status)) return state
  journal.record('run.started', null, {})
  try {
    const outcome = await driveTopAgent(run, stop)
    if (outcome.status === 'completed') journal.record('run.completed', null, { output: outcome.output })
    else if (outcome.status === 'failed') journal.record('run.failed', null, { error: outcome.error })
    else journal.record('run.waiting', null, { approvalIds: pendingApprovals(state).map((span) => span.approvalId) })
  } finally {
    // Also when stopped: a step that has finished is not paid for twice.
    await journal.stored()
  }
  return state
}

/** Takes a run on from wherever its log ends. */
export function executeRun(inputs: RunInputs): Execution {
  const state = foldEvents(inputs.events)
  const wakeups = new Wakeups()
  const done = withAbort(inputs.signal, undefined, (stop) => {
    const journal = new Journal(state, inputs.log, (error) => stop.abort(error))
    const run: RunScope = {
      id: inputs.id,
      project: inputs.project,
      limits: runLimits(inputs.project),
      state,
      journal,
      memory: new RunMemory(state, journal, inputs.memory),
      wakeups,
      resolveModel: inputs.resolveModel,
      callTool: inputs.callTool,
      onDelta: inputs.onDelta ?? (() => {}),
    }
    return drive(run, stop.signal)
  })
  return {
    done,
    deliver(decision) {
      applyEvent(state, decision)
      wakeups.wake()
    },
  }
}

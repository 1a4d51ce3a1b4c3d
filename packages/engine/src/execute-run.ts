import {
  applyEvent,
  countFailedItems,
  hasEnded,
  type KeptStep,
  type NewEvent,
  type Project,
  pendingApprovals,
  ROOT_SPAN_ID,
  type RunState,
  type TextDelta,
} from '@baton/spec'
import { createRunScope } from './create-run-scope.ts'
import { escalatedEnding } from './escalation.ts'
import { guardMessage } from './guardrails/guard-message.ts'
import { invokeAgent } from './invoke-agent.ts'
import type { FileBytes, Memory, OpenFacts, Outcome, ResolveModel, RunLog, Tools } from './ports.ts'
import { limitReached, logIsFull, RunLimitError } from './run-limits.ts'
import { failed, type RunScope } from './run-scope.ts'
import { withAbort } from './with-abort.ts'

export interface RunInputs {
  id: string
  conversationId: string
  /** The document that the run is pinned to. */
  project: Project
  /** The run's log so far, from `run.created` on. */
  events: NewEvent[]
  log: RunLog
  memory: Memory
  /** Called only if an agent has a tool that keeps facts. */
  openFacts?: OpenFacts
  files: FileBytes
  resolveModel: ResolveModel
  tools: Tools
  /** Those of each run that it may take steps from. If this is set, even to none, its own steps get keys. */
  earlierSteps?: KeptStep[][]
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
    reason: limitReached('seconds', `${limits.seconds} seconds of work`),
  }
  try {
    return await withAbort(stop, deadline, async (controller) => {
      const { signal } = controller
      run.journal.whenFull(() => controller.abort(logIsFull(state)))
      const step = { run, signal, spanId: ROOT_SPAN_ID, hasContext: true }
      if (run.guard) await guardMessage(step, run.guard)
      for (;;) {
        signal.throwIfAborted()
        const seen = wakeups.count
        const outcome = await invokeAgent(step, { agent: state.agent, task: state.message, files: state.attachments })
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
    await run.memory.recallConversation()
    const outcome = await driveTopAgent(run, stop)
    const escalated = escalatedEnding(state)
    if (escalated) journal.record('run.completed', null, escalated)
    else if (outcome.status === 'completed') {
      journal.record('run.completed', null, { output: outcome.output, failedItems: countFailedItems(state) })
    } else if (outcome.status === 'failed') journal.record('run.failed', null, { error: outcome.error })
    else journal.record('run.waiting', null, { approvalIds: pendingApprovals(state).map((span) => span.approvalId) })
  } finally {
    // Also when stopped: a step that has finished is not paid for twice.
    await journal.stored()
  }
  return state
}

/** Takes a run on from wherever its log ends. */
export function executeRun(inputs: RunInputs): Execution {
  let run: RunScope | undefined
  const done = withAbort(inputs.signal, undefined, (stop) => {
    run = createRunScope(inputs, stop)
    return drive(run, stop.signal)
  })
  return {
    done,
    deliver(decision) {
      if (!run) return
      applyEvent(run.state, decision)
      run.wakeups.wake()
    },
  }
}

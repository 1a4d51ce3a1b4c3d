import { Task } from '@a2a-js/sdk'
import type { CallersView, RunStatus } from '@baton/spec'
import { type Caller, ticketFor } from '../../gate/entrance.ts'
import { HOW_TO_DECIDE, waitingNotice } from '../approval-words.ts'

const STATES: Record<RunStatus, string> = {
  queued: 'TASK_STATE_SUBMITTED',
  running: 'TASK_STATE_WORKING',
  waiting: 'TASK_STATE_INPUT_REQUIRED',
  completed: 'TASK_STATE_COMPLETED',
  failed: 'TASK_STATE_FAILED',
  cancelled: 'TASK_STATE_CANCELED',
}

function statusText(view: CallersView): string | undefined {
  if (view.status !== 'waiting') return view.error?.message
  const next = view.requests ? HOW_TO_DECIDE : "The agent's own team decides it. Ask again later for the answer."
  return `${waitingNotice(view)}\n\n${next}`
}

/** A task is a run, and its context is the run's conversation. */
export function taskOf(caller: Caller, sessionId: string, view: CallersView): Task {
  const { runId, status, message, requests, sources, simulated } = view
  const taskId = ticketFor(caller, runId)
  const contextId = ticketFor(caller, sessionId)
  const text = statusText(view)
  const messageId = `${runId}-${requests?.[0]?.id ?? status}`
  return Task.fromJSON({
    id: taskId,
    contextId,
    status: {
      state: STATES[status],
      message: text && { messageId, taskId, contextId, role: 'ROLE_AGENT', parts: [{ text }] },
    },
    artifacts: message === undefined ? [] : [{ artifactId: 'answer', name: 'answer', parts: [{ text: message }] }],
    metadata: { baton: { status, requests, sources, simulated } },
  })
}

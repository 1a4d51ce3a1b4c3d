import {
  type CallersView,
  isSimulated,
  pendingApprovals,
  type ShownSource,
  type ToolReport,
  valueAsText,
} from '@baton/spec'
import type { FoldedRun } from '../runs/run-service.ts'
import type { RunHead } from '../runs/run-store.ts'

const ERRORS = {
  failed: { code: 'run-failed', message: 'The agent could not answer. Try again.' },
  cancelled: { code: 'cancelled', message: 'The run was cancelled before it answered.' },
}

export const sessionIdOf = (run: RunHead): string => JSON.parse(run.conversation.keyJson)

/** Each place once, and never a passage's text. */
export function shownSources(reports: (ToolReport | undefined)[]): ShownSource[] | undefined {
  const found = reports.flatMap((report) => report?.sources ?? [])
  const places = new Map(found.map(({ title, location }) => [JSON.stringify([title, location]), { title, location }]))
  return places.size > 0 ? [...places.values()] : undefined
}

/** What an outside caller may see of a run: the answer, the calls that it must decide, and nothing else. */
export function callersView({ head, state }: FoldedRun, { showSources = false } = {}): CallersView {
  const { status } = state
  const view = { runId: head.id, status }
  if (status === 'failed' || status === 'cancelled') return { ...view, error: ERRORS[status] }
  if (status === 'completed') {
    const reports = [...state.spans.values()].map((span) => (span.kind === 'tool' ? span.report : undefined))
    const sources = showSources ? shownSources(reports) : undefined
    return { ...view, message: valueAsText(state.output), sources, simulated: isSimulated(state) || undefined }
  }
  // `head` may be from before a tool named approvers of its own, which moves the run to the inbox.
  const namesApprovers = () => [...state.spans.values()].some((span) => span.kind === 'approval' && span.approvers)
  if (status !== 'waiting' || head.approvers !== 'caller' || namesApprovers()) return view
  const requests = pendingApprovals(state).map((approval, batchIndex) => ({
    id: approval.approvalId,
    sessionId: sessionIdOf(head),
    toolName: approval.name,
    toolDescription: approval.description,
    arguments: approval.arguments,
    batchIndex,
  }))
  return { ...view, requests }
}

import {
  type ApprovalSpan,
  answerFiles,
  answerText,
  BLOCKED,
  blockOf,
  type CallersView,
  countFailedItems,
  effectsOf,
  endedEarly,
  type Failure,
  type FileLink,
  fileLink,
  headlineOf,
  isSimulated,
  itemProgress,
  labelledArguments,
  leavesOf,
  PARTLY_DONE,
  pendingApprovals,
  type RunFile,
  type RunState,
  readJson,
  type ShownSource,
  type ToolReport,
  unreadableTable,
  writeJson,
} from '@baton/spec'
import type { RunHead } from '../../runtime/log/run-store.ts'
import { readRating } from '../../runtime/log/stored-rating.ts'
import type { FoldedRun } from '../../runtime/runs/run-service.ts'
import { DAILY_LIMIT } from '../../runtime/worker/daily-caps.ts'

const ERRORS = {
  failed: { code: 'run-failed', message: 'The agent could not answer.', remedy: ' Try again.' },
  cancelled: { code: 'cancelled', message: 'The run was cancelled before it answered.', remedy: '' },
}

/** The failures whose cause a caller hears, in words that give nothing away. */
const TOLD_ERRORS = [
  DAILY_LIMIT,
  { code: 'no-table', message: 'This needs one table. Attach a CSV or XLSX file, and send your message again.' },
  { code: 'unknown-column', message: 'The table lacks a column that this agent needs.' },
  { code: 'unreadable-file', message: 'A table could not be read.' },
  { code: 'too-many-items', message: 'The list is too long. Send a shorter one.' },
]

/** What is wrong with a table that the caller attached is for the caller to mend. */
function faultOfOwnTable({ error, attachments }: RunState): Failure | undefined {
  if (error?.code !== 'unreadable-file') return undefined
  const message = error.message.replace(/^(?:Stage \d+ of \S+ failed: )+/, '')
  return attachments.some(({ name }) => message.startsWith(unreadableTable(name)))
    ? { code: error.code, message }
    : undefined
}

/** Told by their bytes, since an agent numbers a file whose name it already has: a phone calls every photo image.jpg. */
function ownFilesIn({ arguments: args, files = [] }: ApprovalSpan, { attachments }: RunState): RunFile[] {
  const values = new Set(leavesOf(args))
  const named = new Set(files.flatMap(({ name, sha256 }) => (values.has(name) ? sha256 : [])))
  return attachments.filter(({ sha256 }) => named.has(sha256))
}

export const sessionIdOf = (run: RunHead): string => readJson(run.conversation.keyJson)

/** Each place once, and never a passage's text. */
export function shownSources(reports: (ToolReport | undefined)[]): ShownSource[] | undefined {
  const found = reports.flatMap((report) => report?.sources ?? [])
  const places = new Map(
    found.map(({ title, url, location }) => [writeJson([title, url, location]), { title, url, location }]),
  )
  return places.size > 0 ? [...places.values()] : undefined
}

export const linksTo = (runId: string, files: RunFile[] | undefined, triggerUrl: string): FileLink[] | undefined =>
  files?.length ? files.map((file) => fileLink(runId, file, triggerUrl)) : undefined

/** What an outside caller may see of a run: the answer, the calls that it must decide, and nothing else. */
export function callersView({ head, state }: FoldedRun, { showSources = false, triggerUrl = '' } = {}): CallersView {
  const { status, takeover, notice } = state
  const view = {
    runId: head.id,
    status,
    progress: itemProgress(state),
    takeover,
    notice,
    hadTakeover: head.hadTakeover || undefined,
  }
  // Nothing has gone wrong for the caller: a person has the message now.
  if (status === 'cancelled' && takeover) return { ...view, status: 'completed', message: '' }
  if (endedEarly(status)) {
    const block = blockOf(state)
    const told =
      (block && { code: BLOCKED, message: block.words }) ??
      faultOfOwnTable(state) ??
      TOLD_ERRORS.find(({ code }) => code === state.error?.code)
    const { code, message, remedy } = told ? { ...told, remedy: '' } : ERRORS[status]
    const partlyDone = effectsOf(state).length > 0 || undefined
    return { ...view, error: { code, message: message + (partlyDone ? ` ${PARTLY_DONE}` : remedy) }, partlyDone }
  }
  if (status === 'completed') {
    const reports = [...state.spans.values()].map((span) => (span.kind === 'tool' ? span.report : undefined))
    const sources = showSources ? shownSources(reports) : undefined
    const failedItems = state.escalation ? undefined : countFailedItems(state)
    const message = answerText(state.output, failedItems)
    const files = linksTo(head.id, answerFiles(state), triggerUrl)
    const simulated = isSimulated(state) || undefined
    return { ...view, message, failedItems, files, sources, simulated, rating: readRating(head.rating) }
  }
  // `head` may be from before a tool named approvers of its own, which moves the run to the inbox.
  const namesApprovers = () => [...state.spans.values()].some((span) => span.kind === 'approval' && span.approvers)
  if (status !== 'waiting' || head.approvers !== 'caller' || namesApprovers()) return view
  const requests = pendingApprovals(state).map((approval, batchIndex) => ({
    id: approval.approvalId,
    sessionId: sessionIdOf(head),
    toolName: approval.name,
    toolDescription: headlineOf(approval),
    summary: headlineOf(approval),
    fields: labelledArguments(approval.arguments, approval.parameters),
    arguments: approval.arguments,
    batchIndex,
    files: linksTo(head.id, ownFilesIn(approval, state), triggerUrl),
    calledBefore: approval.earlier && (true as const),
  }))
  return { ...view, requests }
}

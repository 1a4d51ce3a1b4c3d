import { type CallersView, labelledLine } from '@baton/spec'
import { parseInput } from '../../platform/http/parse-input.ts'
import { reasonSchema } from '../../runtime/approvals/approval-service.ts'
import type { CallerRuns } from '../gate/caller-runs.ts'
import type { Caller } from '../gate/entrance.ts'

export const HOW_TO_DECIDE = 'Reply "approve <id>" or "reject <id> <reason>", with one request on each line.'

/** Says that a run waits, and for which calls if they are the caller's to decide. */
export function waitingNotice({ requests }: CallersView): string {
  if (!requests) return 'This request is waiting for approval.'
  // Indented, so that no line of a value can pass for another request.
  const lines = requests.flatMap(({ id, summary, fields }) => [
    `- ${summary} (id ${id})`,
    ...fields.map((field) => `  - ${labelledLine(field).replaceAll('\n', '\n    ')}`),
  ])
  return ['This request is waiting for your approval of:', ...lines].join('\n')
}

/**
 * Takes the decisions in a reply, if it is nothing but decisions on calls that wait now. Each names its call, so that a
 * reply that is sent twice never approves a newer one.
 */
export async function decideByReply(
  callerRuns: CallerRuns,
  caller: Caller,
  { requests = [] }: CallersView,
  reply: string,
) {
  const decisions: Parameters<CallerRuns['decide']>[2] = []
  for (const line of reply.trim().split(/[\r\n]+/)) {
    const [word = '', id, ...reason] = line.trim().split(/\s+/)
    const decision = word.toLowerCase()
    const request = requests.find((request) => request.id === id)
    if (!request || (decision !== 'approve' && decision !== 'reject')) return
    decisions.push([request.id, { decision, reason: parseInput(reasonSchema, reason.join(' ')) || undefined }])
  }
  if (requests[0]) await callerRuns.decide(caller, requests[0].sessionId, decisions)
}

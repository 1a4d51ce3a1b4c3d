import type { TranscriptLine } from './transcript-service.ts'

/** As the REST API and an export give it. The rest of an approval is in the run's trace. */
export const publicLine = ({ approvals, ...line }: TranscriptLine) => ({
  ...line,
  approvals: approvals.map((approval) => ({
    id: approval.approvalId,
    tool: approval.name,
    arguments: approval.arguments,
    decision: approval.decision,
    askedAt: approval.startedAt,
    endedAt: approval.endedAt,
  })),
})

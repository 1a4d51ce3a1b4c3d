import { setTimeout as sleep } from 'node:timers/promises'
import { untilAborted } from '@baton/adapters'
import { type FileBytes, type InMemoryRun, TIMED_OUT } from '@baton/engine'
import { type ApprovalSpan, BatonError, type Decision, MAX_DELAY_MS, type NewEvent, spanOfKind } from '@baton/spec'
import { asJson, forCode } from './as-json.ts'
import { withBytes } from './files.ts'
import type { ApprovalDecision, ApprovalRequest, Settings } from './types.ts'

const msLeft = ({ expiresAt }: ApprovalSpan) => (expiresAt ? Date.parse(expiresAt) - Date.now() : Infinity)

function readDecision(answer: ApprovalDecision): Decision {
  const by = 'caller'
  if (typeof answer === 'boolean') return { decision: answer ? 'approve' : 'reject', by }
  if (answer?.decision === 'approve' || answer?.decision === 'reject') return { ...asJson(answer, 'A decision'), by }
  throw new BatonError('invalid-decision', "onApproval must return true, false or { decision: 'approve' | 'reject' }.")
}

export interface ApproverOptions {
  run: InMemoryRun
  files: FileBytes
  onApproval: NonNullable<Settings['onApproval']>
  nameOf(agent: string): string
  /** Hears what the callback throws, and why the run would not take its decision. */
  onFault(error: unknown): void
}

/** Puts a run's approvals to the callback, one at a time, while the calls beside them go on. */
export class Approver {
  private readonly open = new Map<ApprovalSpan, AbortController>()
  private asking: Promise<void> = Promise.resolve()
  private announce = () => {}

  constructor(private readonly options: ApproverOptions) {}

  /** Resolves at the next decision. */
  decided(): Promise<void> {
    return new Promise((resolve) => {
      this.announce = resolve
    })
  }

  hear(event: NewEvent): void {
    for (const [span, over] of this.open) if (span.endedAt && this.open.delete(span)) over.abort()
    const span = event.type === 'approval.requested' && spanOfKind(this.options.run.state, 'approval', event.spanId)
    if (!span) return
    const over = new AbortController()
    this.open.set(span, over)
    const report = (error: unknown) => void (over.signal.aborted || this.options.onFault(error))
    this.asking = this.asking.then(() => this.ask(span, over.signal)).catch(report)
    if (span.expiresAt) this.expire(span, over.signal).catch(report)
  }

  /** Withdraws every question. */
  close(): void {
    for (const over of this.open.values()) over.abort()
  }

  private async ask(span: ApprovalSpan, signal: AbortSignal): Promise<void> {
    const files = await withBytes(span.files ?? [], this.options.files)
    signal.throwIfAborted()
    const { approvalId: id, name: tool, summary, description, agentPath, arguments: args, inputs } = span
    const { onApproval, nameOf } = this.options
    const copies = forCode({ arguments: args, inputs })
    const request: ApprovalRequest = {
      id,
      agentPath: agentPath.map(nameOf),
      tool,
      summary,
      description,
      ...copies,
      files,
      signal,
    }
    const answer = await untilAborted(Promise.resolve(onApproval(request)), signal)
    this.decide(span, msLeft(span) > 0 ? readDecision(answer) : TIMED_OUT)
  }

  private async expire(span: ApprovalSpan, signal: AbortSignal): Promise<void> {
    while (msLeft(span) > 0) await sleep(Math.min(msLeft(span), MAX_DELAY_MS), undefined, { signal })
    this.decide(span, TIMED_OUT)
  }

  private decide({ approvalId }: ApprovalSpan, decision: Decision): void {
    this.options.run.decide(approvalId, decision)
    this.announce()
  }
}

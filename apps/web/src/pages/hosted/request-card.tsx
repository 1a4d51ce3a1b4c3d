import { type ApprovalRequest, isExact, isRecord } from '@baton/spec'
import { ShieldQuestion } from 'lucide-react'
import { useState } from 'react'
import { FileChips } from '../../base/files/file-chips.tsx'
import { Button } from '../../base/ui/button.tsx'
import { shownFiles } from './turn.ts'
import type { Session } from './use-session.ts'

/** Arguments as labelled lines, since the reader is no programmer. */
function Value({ value }: { value: unknown }) {
  if (typeof value !== 'object' || value === null || isExact(value))
    return (
      <span dir="auto" className="whitespace-pre-wrap">
        {String(value ?? '')}
      </span>
    )
  return (
    <dl className="grid grid-cols-[fit-content(40%)_1fr] gap-x-3 gap-y-1">
      {Object.entries(value).map(([name, child], index) => (
        <div key={name} className="contents">
          <dt className="text-muted">{Array.isArray(value) ? `${index + 1}.` : name}</dt>
          <dd className="min-w-0">
            <Value value={child} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** An HTTP operation's `body` is a word of the API's. Its fields are what the reader is asked about. */
function withBodyOpened(args: unknown): unknown {
  if (!isRecord(args)) return args
  const { body, ...others } = args
  return isRecord(body) && Object.keys(body).every((name) => !Object.hasOwn(others, name))
    ? { ...others, ...body }
    : args
}

export function RequestCard({ request, onDecide }: { request: ApprovalRequest; onDecide: Session['decide'] }) {
  const [reason, setReason] = useState('')
  const [pressed, setPressed] = useState<string>()

  async function decide(decision: 'APPROVE' | 'REJECT') {
    if (pressed) return
    setPressed(decision)
    if (!(await onDecide(request, decision, reason.trim() || undefined))) setPressed(undefined)
  }

  return (
    <section
      aria-label={`Approve ${request.toolName}`}
      className="flex flex-col gap-2.5 rounded-xl border border-warning-line bg-warning-soft p-3 text-sm"
    >
      <h2 className="flex items-center gap-2 font-semibold">
        <ShieldQuestion aria-hidden className="size-4 shrink-0 text-warning" /> {request.toolName} needs your approval
      </h2>
      <p dir="auto" className="text-muted">
        {request.toolDescription}
      </p>
      <Value value={withBodyOpened(request.arguments)} />
      <FileChips hasPreviews label="Your files in this request" files={shownFiles(request.files)} />
      {request.calledBefore && (
        <p className="font-semibold text-danger">
          This has already been done once in this chat, or may have been. Approve only if you want it done again.
        </p>
      )}
      <input
        dir="auto"
        aria-label="Reason"
        placeholder="Reason (optional)"
        className="h-10 rounded-md border border-line-strong bg-surface px-2.5 text-base placeholder:text-subtle"
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <div className="flex gap-2 *:h-10 *:flex-1">
        <Button loading={pressed === 'REJECT'} onClick={() => decide('REJECT')}>
          Reject
        </Button>
        <Button variant="primary" loading={pressed === 'APPROVE'} onClick={() => decide('APPROVE')}>
          Approve
        </Button>
      </div>
    </section>
  )
}

import { type ApprovalRequest, own } from '@baton/spec'
import { ShieldQuestion } from 'lucide-react'
import { useId, useState } from 'react'
import { FileChips } from '../../base/files/file-chips.tsx'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { shownFiles } from './turn.ts'
import type { Session } from './use-session.ts'

export function RequestCard({ request, onDecide }: { request: ApprovalRequest; onDecide: Session['decide'] }) {
  const words = useWords()
  const headlineId = useId()
  const [reason, setReason] = useState('')
  const [pressed, setPressed] = useState<string>()

  async function decide(decision: 'APPROVE' | 'REJECT') {
    if (pressed) return
    setPressed(decision)
    if (!(await onDecide(request, decision, reason.trim() || undefined))) setPressed(undefined)
  }

  return (
    <section
      aria-labelledby={headlineId}
      className="flex flex-col gap-2.5 self-stretch rounded-2xl border border-warning-line bg-warning-soft p-3 text-sm"
    >
      <p className="flex items-center gap-2 text-warning">
        <ShieldQuestion aria-hidden className="size-4 shrink-0" /> {words.needsApproval}
      </p>
      <h2 id={headlineId} className="font-semibold text-base">
        <bdi>{request.summary}</bdi>
      </h2>
      <dl className="grid grid-cols-[fit-content(40%)_1fr] gap-x-3 gap-y-1 empty:hidden">
        {request.fields.map(({ label, value }, index) => (
          <div key={`${index} ${label}`} className="contents">
            <dt className="text-muted">
              <bdi>{label}</bdi>
            </dt>
            <dd className="min-w-0 whitespace-pre-wrap">
              <bdi>{own({ Yes: words.yes, No: words.no }, value) ?? value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <FileChips hasPreviews label={words.yourFiles} files={shownFiles(request.files)} />
      {request.calledBefore && <p className="font-semibold text-danger">{words.calledBefore}</p>}
      <input
        dir={reason ? 'auto' : undefined}
        aria-label={words.reason}
        placeholder={words.reason}
        className="h-10 rounded-md border border-line-strong bg-surface px-2.5 text-base placeholder:text-subtle"
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <div className="flex gap-2 *:h-10 *:flex-1">
        <Button loading={pressed === 'REJECT'} onClick={() => decide('REJECT')}>
          {words.reject}
        </Button>
        <Button variant="primary" loading={pressed === 'APPROVE'} onClick={() => decide('APPROVE')}>
          {words.approve}
        </Button>
      </div>
    </section>
  )
}
